# Model-written and model-labelled. Every name and figure is made up.
- topic: plane geometry
  tools:
    geometry_sector_area:
      description: "Area of a circular sector from its radius and central angle."
      parameters:
        radius: {type: number, description: "Radius of the circle"}
        angle: {type: number, description: "The central angle"}
        angle_unit: {type: string, enum: ["degrees", "radians"], optional: true, description: "Unit of the angle. Default is degrees."}
    trapezoid_area:
      description: "Calculate the area of a trapezoid given its two parallel sides and the distance between them."
      parameters:
        base1: {type: number, description: "The first parallel side"}
        base2: {type: number, description: "The second parallel side"}
        height: {type: number, description: "Distance between the parallel sides"}
        unit: {type: string, enum: ["mm", "cm", "m", "in", "ft"], optional: true, description: "Length unit"}
    polygon_centroid:
      description: "Finds the centroid of a polygon from the coordinates of its corners."
      parameters:
        vertices: {type: array, items: {type: array, items: {type: number}}, description: "Corners in order, each as [x, y]"}
        decimals: {type: integer, default: 2, description: "Decimal places in the result"}
  dialogues:
    - |
      user: A 72 degree sector is cut from a circle of radius 9. What's its area?
      call: geometry_sector_area(radius=9, angle=72, angle_unit="degrees")
    - |
      user: sector area, r = 4.5, theta = 1.2 rad
      call: geometry_sector_area(radius=4.5, angle=1.2, angle_unit="radians")
    - |
      user: Find the area of a trapezoid with height 7 and bases 12 and 19.
      call: trapezoid_area(base1=12, base2=19, height=7)
    - |
      user: Plot 46 on our allotment has two parallel edges, 18 feet and 25 feet long, that are 11 feet apart, and two slanted ones. How much ground is that?
      call: trapezoid_area(base1=18, base2=25, height=11, unit="ft")
    - |
      user: Where is the centroid of the polygon (0, 0), (6, 0), (5, 4), (-1, 3)?
      call: polygon_centroid(vertices=[[0, 0], [6, 0], [5, 4], [-1, 3]])
    - |
      user: To four decimal places, give me the balance point of a flat triangle with corners (-2.5, 1), (3, -4) and (7, 8).
      call: polygon_centroid(vertices=[[-2.5, 1], [3, -4], [7, 8]], decimals=4)
    - |
      user: Question 8 on my worksheet shows a trapezium whose parallel sides are 3.4 cm and 8.1 cm, with a perpendicular height of 5 cm. I need the area.
      call: trapezoid_area(base1=3.4, base2=8.1, height=5, unit="cm")
    - |
      user: For a circle of radius 14, work out the areas of the sectors of 30, 45 and 110 degrees.
      call: geometry_sector_area(radius=14, angle=30, angle_unit="degrees")
      call: geometry_sector_area(radius=14, angle=45, angle_unit="degrees")
      call: geometry_sector_area(radius=14, angle=110, angle_unit="degrees")
    - |
      user: Two trapezoids are both 6 m high. One has bases of 4 m and 9 m, the other 5.5 m and 13 m. Areas, please.
      call: trapezoid_area(base1=4, base2=9, height=6, unit="m")
      call: trapezoid_area(base1=5.5, base2=13, height=6, unit="m")
    - |
      user: I'm designing a paper fan and can't settle on a size. The radius will be either 20 or 26, and it will open to either 2.1 or 2.8 radians. Could you give me the area of the sector for every combination, so that I know how much paper to buy?
      call: geometry_sector_area(radius=20, angle=2.1, angle_unit="radians")
      call: geometry_sector_area(radius=20, angle=2.8, angle_unit="radians")
      call: geometry_sector_area(radius=26, angle=2.1, angle_unit="radians")
      call: geometry_sector_area(radius=26, angle=2.8, angle_unit="radians")
    - |
      user: Get the centroid of (1, 1), (9, 2), (4, 7), then do the same for (0, -3), (5, -3), (6, 2), (0, 4).
      call: polygon_centroid(vertices=[[1, 1], [9, 2], [4, 7]])
      call: polygon_centroid(vertices=[[0, -3], [5, -3], [6, 2], [0, 4]])
    - |
      user: What is the perimeter of an isosceles trapezoid with bases 10 and 16 and height 4?
    - |
      user: How long is the chord across a 72 degree angle in a circle of radius 9?
- topic: solid geometry
  tools:
    cone_volume:
      description: "Returns the volume of a right circular cone."
      parameters:
        radius: {type: number, description: "Base radius"}
        height: {type: number, description: "Vertical height"}
        round_to: {type: integer, optional: true, description: "Number of decimals, 2 if not given"}
    cylinderSurfaceArea:
      description: "Computes the surface area of a cylinder, with or without its two ends."
      parameters:
        diameter: {type: number, description: "Diameter in centimetres"}
        length: {type: number, description: "Length or height in centimetres"}
        include_ends: {type: boolean, default: true, description: "Whether to count the two circular ends"}
    box_diagonal:
      description: "Length of the space diagonal of a rectangular box, from one corner to the opposite one."
      parameters:
        dimensions: {type: object, properties: {length: {type: number}, width: {type: number}, height: {type: number}}, required: ["length", "width", "height"], description: "The size of the box"}
  dialogues:
    - |
      user: Volume of a cone 15 tall with a base radius of 4?
      call: cone_volume(radius=4, height=15)
    - |
      user: How much does a conical funnel of radius 6.2 and depth 9 hold? One decimal is enough.
      call: cone_volume(radius=6.2, height=9, round_to=1)
    - |
      user: I need the surface area of a cylinder 30 cm long and 8 cm across.
      call: cylinderSurfaceArea(diameter=8, length=30)
    - |
      user: A label wraps the side of a 400 g tin, 11 cm high and 7.5 cm in diameter. What area does it cover, leaving out the top and bottom?
      call: cylinderSurfaceArea(diameter=7.5, length=11, include_ends=false)
    - |
      user: What's the longest rod that fits in a crate 40 high, 55 wide and 120 long?
      call: box_diagonal(dimensions={"length": 120, "width": 55, "height": 40})
    - |
      user: Find the space diagonal of a cube with side 13.
      call: box_diagonal(dimensions={"length": 13, "width": 13, "height": 13})
    - |
      user: Counting both end caps, how much surface does a drum 2 metres long and 60 cm in diameter have?
      call: cylinderSurfaceArea(diameter=60, length=200, include_ends=true)
    - |
      user: Three cones have radii 2, 3.5 and 5 and heights 10, 8 and 6 respectively. Calculate their volumes.
      call: cone_volume(radius=2, height=10)
      call: cone_volume(radius=3.5, height=8)
      call: cone_volume(radius=5, height=6)
    - |
      user: Give the surface area of a cylinder with diameter 12 cm and height 25 cm, once with the ends and once without.
      call: cylinderSurfaceArea(diameter=12, length=25, include_ends=true)
      call: cylinderSurfaceArea(diameter=12, length=25, include_ends=false)
    - |
      user: We ship curtain poles in 2 kinds of carton. Both are 30 wide and 20 high, but the small one is 90 long whereas the big one is 140 long. The warehouse wants to know the corner-to-opposite-corner distance inside each.
      call: box_diagonal(dimensions={"length": 90, "width": 30, "height": 20})
      call: box_diagonal(dimensions={"length": 140, "width": 30, "height": 20})
    - |
      user: Find the volume of a cone with radius 7 and height 18, and also the diagonal of a box of length 9, width 5 and height 2.
      call: cone_volume(radius=7, height=18)
      call: box_diagonal(dimensions={"length": 9, "width": 5, "height": 2})
    - |
      user: What is the surface area of a cone with radius 4 and height 15?
    - |
      user: Find the volume of a torus with major radius 30 cm and tube radius 8 cm.
- topic: algebra
  tools:
    algebra_solve_quadratic:
      description: "Find the roots of a*x**2 + b*x + c = 0 from its coefficients."
      parameters:
        a: {type: number, description: "Coefficient of x squared"}
        b: {type: number, description: "Coefficient of x"}
        c: {type: number, description: "Constant term"}
        allow_complex: {type: boolean, optional: true, description: "Also return complex roots. Defaults to false."}
    expand_expression:
      description: "Multiplies out the brackets in a symbolic expression."
      parameters:
        expression: {type: string, description: "The expression in Python syntax, e.g. (x + 1)*(2*x - 3)**2"}
    geometric_series_sum:
      description: "Adds up the first n terms of a geometric progression. Not for arithmetic progressions."
      parameters:
        first_term: {type: number, description: "The first term"}
        ratio: {type: number, description: "The common ratio"}
        n: {type: integer, description: "How many terms"}
  dialogues:
    - |
      user: Solve 4x^2 - 13x + 3 = 0.
      call: algebra_solve_quadratic(a=4, b=-13, c=3)
    - |
      user: Where does y = 18 - x^2 cross the x axis?
      call: algebra_solve_quadratic(a=-1, b=0, c=18)
    - |
      user: Roots of the quadratic with c = 29, b = -4 and a = 1, imaginary ones included
      call: algebra_solve_quadratic(a=1, b=-4, c=29, allow_complex=true)
    - |
      user: Expand (3x - 2)(x + 7).
      call: expand_expression(expression="(3*x - 2)*(x + 7)")
    - |
      user: I keep making sign errors in exercise 14. Can you get rid of the brackets in 5y(y^2 - 4)^3?
      call: expand_expression(expression="5*y*(y**2 - 4)**3")
    - |
      user: Sum twelve terms of a geometric sequence with ratio -0.5 that starts at 640.
      call: geometric_series_sum(first_term=640, ratio=-0.5, n=12)
    - |
      user: I put 3 beans in a jar on the first day and double the number I add each day. How many are there in total after 20 days?
      call: geometric_series_sum(first_term=3, ratio=2, n=20)
    - |
      user: Solve x^2 + 9x + 14 = 0, 6x^2 - x - 2 = 0 and 0.5x^2 - 8x = 0.
      call: algebra_solve_quadratic(a=1, b=9, c=14)
      call: algebra_solve_quadratic(a=6, b=-1, c=-2)
      call: algebra_solve_quadratic(a=0.5, b=-8, c=0)
    - |
      user: Multiply out (a + 2b)^4. Do the same for (a - 2b)^4.
      call: expand_expression(expression="(a + 2*b)**4")
      call: expand_expression(expression="(a - 2*b)**4")
    - |
      user: I want to show my class of 28 how quickly a geometric series settles down. Take a first term of 100 and a common ratio of 0.8, and give me the sum after 5 terms, after 10, after 25 and finally after 50.
      call: geometric_series_sum(first_term=100, ratio=0.8, n=5)
      call: geometric_series_sum(first_term=100, ratio=0.8, n=10)
      call: geometric_series_sum(first_term=100, ratio=0.8, n=25)
      call: geometric_series_sum(first_term=100, ratio=0.8, n=50)
    - |
      user: With a = 2 and b = 5, find the quadratic's roots for c = -3 and for c = 11. Allow complex answers.
      call: algebra_solve_quadratic(a=2, b=5, c=-3, allow_complex=true)
      call: algebra_solve_quadratic(a=2, b=5, c=11, allow_complex=true)
    - |
      user: Solve 4x^3 - 13x + 3 = 0.
    - |
      user: Sum the first 12 terms of the arithmetic sequence that starts at 640 with common difference -5.
- topic: calculus
  tools:
    differentiate:
      description: "Takes the derivative of a function, and evaluates it at a point if one is given."
      parameters:
        function: {type: string, description: "Function of x in Python syntax, such as 3*x**2 + 1"}
        at: {type: number, optional: true, description: "The x value at which to evaluate"}
        order: {type: integer, default: 1, description: "Order of the derivative"}
    calculus_definite_integral:
      description: "Numerically integrate a function of x over an interval."
      parameters:
        integrand: {type: string, description: "Python expression, e.g. x**2*sin(x)"}
        lower: {type: number, description: "Lower bound"}
        upper: {type: number, description: "Upper bound"}
        method: {type: string, enum: ["simpson", "trapezoid", "midpoint"], optional: true, description: "Quadrature rule; simpson by default"}
    find_limit:
      description: "Use it when asked what value an expression approaches as x tends to a number."
      parameters:
        expr: {type: string, description: "The expression, written as Python"}
        point: {type: number, description: "The number that x tends to"}
        side: {type: string, enum: ["left", "right", "both"], default: "both", description: "Direction of approach"}
  dialogues:
    - |
      user: Differentiate 7x^4 - 2x + 9.
      call: differentiate(function="7*x**4 - 2*x + 9")
    - |
      user: At x = -1.5, what is the second derivative of x^5 + 4x^2?
      call: differentiate(function="x**5 + 4*x**2", at=-1.5, order=2)
    - |
      user: How steep is the curve y = 3 log(x) where x is 8?
      call: differentiate(function="3*log(x)", at=8)
    - |
      user: Find the area under f(x) = 2x^3 + 5 between x = -1 and x = 4.
      call: calculus_definite_integral(integrand="2*x**3 + 5", lower=-1, upper=4)
    - |
      user: Using the trapezoidal rule, integrate x cos(x) up to 2.5, starting from zero.
      call: calculus_definite_integral(integrand="x*cos(x)", lower=0, upper=2.5, method="trapezoid")
    - |
      user: limit of (x^2 - 49)/(x - 7) as x -> 7
      call: find_limit(expr="(x**2 - 49)/(x - 7)", point=7)
    - |
      user: What happens to 5/(x + 3) as x creeps up on -3 from below?
      call: find_limit(expr="5/(x + 3)", point=-3, side="left")
    - |
      user: Give me the first, second and third derivatives of x^2 sin(x).
      call: differentiate(function="x**2*sin(x)", order=1)
      call: differentiate(function="x**2*sin(x)", order=2)
      call: differentiate(function="x**2*sin(x)", order=3)
    - |
      user: For my numerical methods report I have two test functions, x^4 and exp(-x), and two intervals, 0 to 1 and 1 to 6. Please integrate each function over each interval, and use the midpoint rule throughout because that is what chapter 3 is about.
      call: calculus_definite_integral(integrand="x**4", lower=0, upper=1, method="midpoint")
      call: calculus_definite_integral(integrand="x**4", lower=1, upper=6, method="midpoint")
      call: calculus_definite_integral(integrand="exp(-x)", lower=0, upper=1, method="midpoint")
      call: calculus_definite_integral(integrand="exp(-x)", lower=1, upper=6, method="midpoint")
    - |
      user: Check the left-hand and right-hand limits of abs(x)/x at 0.
      call: find_limit(expr="abs(x)/x", point=0, side="left")
      call: find_limit(expr="abs(x)/x", point=0, side="right")
    - |
      user: Let g(x) = 6x^2 - x. I need its derivative at 3 and its integral from 2 to 9.
      call: differentiate(function="6*x**2 - x", at=3)
      call: calculus_definite_integral(integrand="6*x**2 - x", lower=2, upper=9)
    - |
      user: Plot 2x^3 + 5 between x = -1 and x = 4.
    - |
      user: What is the Laplace transform of 7t^4 - 2t + 9?
- topic: linear algebra
  tools:
    linalg_determinant:
      description: "Determinant of a square matrix."
      parameters:
        matrix: {type: array, items: {type: array, items: {type: number}}, description: "The matrix as a list of rows"}
    vector_angle:
      description: "Measures the angle between two vectors of the same dimension."
      parameters:
        u: {type: array, items: {type: number}, description: "First vector"}
        v: {type: array, items: {type: number}, description: "Second vector"}
        in_degrees: {type: boolean, optional: true, description: "True for degrees, false for radians (the default)"}
    vector_norm:
      description: "Returns the magnitude of one vector under the chosen norm."
      parameters:
        components: {type: array, items: {type: number}, description: "The vector"}
        norm: {type: string, enum: ["l1", "l2", "max"], default: "l2", description: "l1 is Manhattan, l2 is Euclidean, max is the infinity norm"}
  dialogues:
    - |
      user: det of [[4, -7], [2, 9]]
      call: linalg_determinant(matrix=[[4, -7], [2, 9]])
    - |
      user: My 3 by 3 matrix has rows 1 0 5, then -2 3 8, then 6 6 -1. What's the determinant?
      call: linalg_determinant(matrix=[[1, 0, 5], [-2, 3, 8], [6, 6, -1]])
    - |
      user: What angle do (2, -1, 4) and (0, 5, 3) make?
      call: vector_angle(u=[2, -1, 4], v=[0, 5, 3])
    - |
      user: How many degrees are there between 3i + 4j and -5i + 12j?
      call: vector_angle(u=[3, 4], v=[-5, 12], in_degrees=true)
    - |
      user: How long is the vector <0.3, -1.2, 2.6, 4>?
      call: vector_norm(components=[0.3, -1.2, 2.6, 4])
    - |
      user: Take the Manhattan norm of the 5 residuals -3, 8, 0, -11 and 2.
      call: vector_norm(components=[-3, 8, 0, -11, 2], norm="l1")
    - |
      user: I'd like the infinity norm of [2e-3, -7.5e-4, 1e-5].
      call: vector_norm(components=[2e-3, -7.5e-4, 1e-5], norm="max")
    - |
      user: Compute the determinants of A = [[5, 1], [3, 2]] and B = [[0, -4], [1.5, 6]].
      call: linalg_determinant(matrix=[[5, 1], [3, 2]])
      call: linalg_determinant(matrix=[[0, -4], [1.5, 6]])
    - |
      user: In my game the camera looks along (1, 0, 2). There are three enemies, in the directions (4, 1, 3), (-2, 0, 7) and (0, -6, 1), and I have to decide which are in view. Tell me the angle between the camera's direction and each of them, in degrees.
      call: vector_angle(u=[1, 0, 2], v=[4, 1, 3], in_degrees=true)
      call: vector_angle(u=[1, 0, 2], v=[-2, 0, 7], in_degrees=true)
      call: vector_angle(u=[1, 0, 2], v=[0, -6, 1], in_degrees=true)
    - |
      user: L1 and L2 norms of (9, -12, 20), please.
      call: vector_norm(components=[9, -12, 20], norm="l1")
      call: vector_norm(components=[9, -12, 20], norm="l2")
    - |
      user: Find the Euclidean length of [7, 24] and of [-8, 15], and the angle between them in radians.
      call: vector_norm(components=[7, 24], norm="l2")
      call: vector_norm(components=[-8, 15], norm="l2")
      call: vector_angle(u=[7, 24], v=[-8, 15], in_degrees=false)
    - |
      user: Find the eigenvectors of [[4, -7], [2, 9]].
    - |
      user: What's the cross product of (2, -1, 4) and (0, 5, 3)?
- topic: descriptive statistics
  tools:
    stats_std_dev:
      description: "Standard deviation of a list of numbers."
      parameters:
        values: {type: array, items: {type: number}, description: "The observations"}
        population: {type: boolean, optional: true, description: "True for a whole population, false for a sample. Default false."}
    stats_percentile:
      description: "Gives the value at a percentile of a data set, such as a quartile or the median."
      parameters:
        data: {type: array, items: {type: number}, description: "The data"}
        percentile: {type: integer, minimum: 0, maximum: 100, description: "Whole number from 0 to 100"}
    stats_correlation:
      description: "Measures how strongly two paired series move together and returns the correlation coefficient."
      parameters:
        x: {type: array, items: {type: number}, description: "First series"}
        y: {type: array, items: {type: number}, description: "Second series"}
        method: {type: string, enum: ["pearson", "spearman", "kendall"], default: "pearson", description: "Kind of coefficient"}
  dialogues:
    - |
      user: What's the standard deviation of 14, 22, 9, 31, 17 and 25?
      call: stats_std_dev(values=[14, 22, 9, 31, 17, 25])
    - |
      user: These 4 readings are the entire population: -2.1, 0.4, -0.9, 3.3. Find sigma.
      call: stats_std_dev(values=[-2.1, 0.4, -0.9, 3.3], population=true)
    - |
      user: p95 of these latencies from server 3: 120, 98, 340, 101, 87, 215, 133
      call: stats_percentile(data=[120, 98, 340, 101, 87, 215, 133], percentile=95)
    - |
      user: Our five salaries are 38k, 41k, 56k, 72k and 110k. What is the median?
      call: stats_percentile(data=[38000, 41000, 56000, 72000, 110000], percentile=50)
    - |
      user: Do hours studied (2, 5, 1, 8, 4) and marks (51, 68, 45, 90, 63) go together?
      call: stats_correlation(x=[2, 5, 1, 8, 4], y=[51, 68, 45, 90, 63])
    - |
      user: Spearman's rho for y = [3, 1, 4, 2] and x = [10, 40, 15, 22]
      call: stats_correlation(x=[10, 40, 15, 22], y=[3, 1, 4, 2], method="spearman")
    - |
      user: Correlate the points (1, 7), (2, 4), (5, 3) and (9, -2).
      call: stats_correlation(x=[1, 2, 5, 9], y=[7, 4, 3, -2])
    - |
      user: Find the lower and upper quartiles of 6, 11, 13, 18, 24, 27, 35, 40.
      call: stats_percentile(data=[6, 11, 13, 18, 24, 27, 35, 40], percentile=25)
      call: stats_percentile(data=[6, 11, 13, 18, 24, 27, 35, 40], percentile=75)
    - |
      user: We pulled a few bottles from each of our filling lines this morning. Line 1 gave 498, 502 and 501 ml, line 2 gave 495, 507 and 499 ml, and line 3 gave 500, 500 and 503 ml. I'd like the sample standard deviation for each line separately.
      call: stats_std_dev(values=[498, 502, 501], population=false)
      call: stats_std_dev(values=[495, 507, 499], population=false)
      call: stats_std_dev(values=[500, 500, 503], population=false)
    - |
      user: Run both Pearson and Kendall on [1.2, 2.8, 3.1, 4.9] against [8, 6, 7, 2].
      call: stats_correlation(x=[1.2, 2.8, 3.1, 4.9], y=[8, 6, 7, 2], method="pearson")
      call: stats_correlation(x=[1.2, 2.8, 3.1, 4.9], y=[8, 6, 7, 2], method="kendall")
    - |
      user: For 44, 61, 58, 73, 39, I want the standard deviation and the 90th percentile.
      call: stats_std_dev(values=[44, 61, 58, 73, 39])
      call: stats_percentile(data=[44, 61, 58, 73, 39], percentile=90)
    - |
      user: What's the skewness of 14, 22, 9, 31, 17 and 25?
    - |
      user: Draw a histogram of 120, 98, 340, 101, 87 and 215 with 4 bins.
- topic: statistical inference
  tools:
    stats_t_test:
      description: "Run a t-test to see whether the means of two samples differ."
      parameters:
        sample_a: {type: array, items: {type: number}, description: "First sample"}
        sample_b: {type: array, items: {type: number}, description: "Second sample"}
        paired: {type: boolean, default: false, description: "Whether the same subjects were measured twice"}
        alpha: {type: number, optional: true, description: "Significance level as a fraction. Default 0.05."}
    mean_confidence_interval:
      description: "Builds a confidence interval for a mean from summary figures."
      parameters:
        mean: {type: number, description: "Sample mean"}
        sd: {type: number, description: "Sample standard deviation"}
        n: {type: integer, description: "Sample size"}
        confidence: {type: integer, optional: true, description: "Confidence level in percent, e.g. 90. It is 95 when omitted."}
    survey_sample_size:
      description: "How many respondents a poll needs to reach a margin of error."
      parameters:
        margin: {type: number, description: "Margin of error as a fraction, so 5% is 0.05"}
        population: {type: integer, optional: true, description: "Size of the population; unlimited by default"}
  dialogues:
    - |
      user: t-test [5.1, 4.8, 5.6, 5.0] against [6.2, 5.9, 6.4, 5.7]
      call: stats_t_test(sample_a=[5.1, 4.8, 5.6, 5.0], sample_b=[6.2, 5.9, 6.4, 5.7])
    - |
      user: The same 4 runners took 62, 58, 71 and 66 seconds before training and 59, 57, 65 and 64 after. Is the change significant at the 1% level?
      call: stats_t_test(sample_a=[62, 58, 71, 66], sample_b=[59, 57, 65, 64], paired=true, alpha=0.01)
    - |
      user: From 48 batteries we got a mean life of 311 hours with an SD of 27. Give a 99% confidence interval.
      call: mean_confidence_interval(mean=311, sd=27, n=48, confidence=99)
    - |
      user: CI for the mean when s = 1.9, n = 15 and x-bar = -4.2?
      call: mean_confidence_interval(mean=-4.2, sd=1.9, n=15)
    - |
      user: How many people must I poll for a margin of error of 3%?
      call: survey_sample_size(margin=0.03)
    - |
      user: The region has 2.5 million voters. How many should answer our 12 questions if we want to be within 1.5 points either way?
      call: survey_sample_size(margin=0.015, population=2500000)
    - |
      user: With alpha at 0.1, test whether the independent groups 33, 41, 38 and 29, 35, 30, 27 have different means.
      call: stats_t_test(sample_a=[33, 41, 38], sample_b=[29, 35, 30, 27], paired=false, alpha=0.1)
    - |
      user: Mean 72.4, standard deviation 8, 120 students. I need the 90%, 95% and 98% intervals.
      call: mean_confidence_interval(mean=72.4, sd=8, n=120, confidence=90)
      call: mean_confidence_interval(mean=72.4, sd=8, n=120, confidence=95)
      call: mean_confidence_interval(mean=72.4, sd=8, n=120, confidence=98)
    - |
      user: We are budgeting for next year's satisfaction surveys. One goes to our 6k staff and the other to our 40k customers, and the board hasn't decided between a 2% and a 4% margin of error. Work out the number of responses needed for each audience at each margin.
      call: survey_sample_size(margin=0.02, population=6000)
      call: survey_sample_size(margin=0.04, population=6000)
      call: survey_sample_size(margin=0.02, population=40000)
      call: survey_sample_size(margin=0.04, population=40000)
    - |
      user: The control plants grew 12, 14, 11 cm. T-test the control against fertiliser A (15, 17, 16) and against fertiliser B (13, 12, 15).
      call: stats_t_test(sample_a=[12, 14, 11], sample_b=[15, 17, 16])
      call: stats_t_test(sample_a=[12, 14, 11], sample_b=[13, 12, 15])
    - |
      user: Two samples of 30 have means 5.6 and 6.3 and SDs 0.8 and 1.1 respectively. Put a confidence interval on each mean.
      call: mean_confidence_interval(mean=5.6, sd=0.8, n=30)
      call: mean_confidence_interval(mean=6.3, sd=1.1, n=30)
    - |
      user: Run a chi-squared test of independence on the table [[33, 41], [29, 35]] at the 5% level.
    - |
      user: Test whether 62, 58, 71, 66, 59, 57 come from a normal distribution, using Shapiro-Wilk.
- topic: probability
  tools:
    binomial_probability:
      description: "Probability of a number of successes in a fixed number of independent trials."
      parameters:
        trials: {type: integer, description: "Number of trials"}
        successes: {type: integer, description: "Number of successes"}
        p: {type: number, description: "Chance of success on each trial, between 0 and 1"}
        tail: {type: string, enum: ["exactly", "at_least", "at_most"], description: "How to compare with the number of successes"}
    poisson_pmf:
      description: "Chance of seeing exactly k events in a period when they occur at a known average rate."
      parameters:
        k: {type: integer, description: "Number of events"}
        rate: {type: number, description: "Average events per period"}
    expected_value:
      description: "Calculates the expectation of a discrete random variable from its outcomes and their probabilities."
      parameters:
        outcomes: {type: array, items: {type: object, properties: {value: {type: number}, probability: {type: number, description: "A fraction"}}, required: ["value", "probability"]}, description: "Every outcome; losses are negative"}
  dialogues:
    - |
      user: What are the chances of exactly 9 heads in 14 tosses of a fair coin?
      call: binomial_probability(trials=14, successes=9, p=0.5, tail="exactly")
    - |
      user: An archer hits the gold 35% of the time. How likely are 4 or more golds from a dozen arrows?
      call: binomial_probability(trials=12, successes=4, p=0.35, tail="at_least")
    - |
      user: Probability of no more than 2 duds among 200 fuses when 0.8% are duds?
      call: binomial_probability(trials=200, successes=2, p=0.008, tail="at_most")
    - |
      user: Our helpline averages 6.5 calls an hour. What's the probability of just 3 in the next hour?
      call: poisson_pmf(k=3, rate=6.5)
    - |
      user: Route 17 sees 1.4 breakdowns in a typical week. How likely is a week without any?
      call: poisson_pmf(k=0, rate=1.4)
    - |
      user: A game pays 50 with probability 10%, pays 5 with probability 30%, and otherwise (60%) costs me 8. What do I make on average?
      call: expected_value(outcomes=[{"value": 50, "probability": 0.1}, {"value": 5, "probability": 0.3}, {"value": -8, "probability": 0.6}])
    - |
      user: X is 1, 4 or 10 with probabilities 0.2, 0.45 and 0.35 respectively. Find E[X].
      call: expected_value(outcomes=[{"value": 1, "probability": 0.2}, {"value": 4, "probability": 0.45}, {"value": 10, "probability": 0.35}])
    - |
      user: Poisson with lambda 2.7: P(X=1), P(X=2) and P(X=5).
      call: poisson_pmf(k=1, rate=2.7)
      call: poisson_pmf(k=2, rate=2.7)
      call: poisson_pmf(k=5, rate=2.7)
    - |
      user: I sow 25 seeds and need at least 20 to sprout. What's the chance if the germination rate is 75%? And if it is 90%?
      call: binomial_probability(trials=25, successes=20, p=0.75, tail="at_least")
      call: binomial_probability(trials=25, successes=20, p=0.9, tail="at_least")
    - |
      user: The committee is weighing up two ventures for 2027. The first has a 40% chance of earning 1.2 million and a 60% chance of losing 300k. The second is safer, with an 85% chance of earning 250k and a 15% chance of losing 40k. What's the expected payoff of each?
      call: expected_value(outcomes=[{"value": 1200000, "probability": 0.4}, {"value": -300000, "probability": 0.6}])
      call: expected_value(outcomes=[{"value": 250000, "probability": 0.85}, {"value": -40000, "probability": 0.15}])
    - |
      user: In 18 trials with p = 0.22, find the probability of exactly 3 successes, of at most 3, and of at least 7.
      call: binomial_probability(trials=18, successes=3, p=0.22, tail="exactly")
      call: binomial_probability(trials=18, successes=3, p=0.22, tail="at_most")
      call: binomial_probability(trials=18, successes=7, p=0.22, tail="at_least")
    - |
      user: A normal variable has mean 6.5 and standard deviation 3. What's the probability it is above 9?
    - |
      user: Simulate 14 tosses of a fair coin and show me the sequence.
- topic: number theory
  tools:
    prime_factors:
      description: "Breaks an integer into its prime factors."
      parameters:
        number: {type: integer, description: "The integer to factorise"}
        as_powers: {type: boolean, optional: true, description: "Group repeated primes with exponents. Off by default."}
    math_lcm:
      description: "Least common multiple of two or more integers."
      parameters:
        numbers: {type: array, items: {type: integer}, description: "The integers"}
    modPow:
      description: "Raises a base to a power and returns the remainder on division by a modulus."
      parameters:
        base: {type: integer, description: "The base"}
        exponent: {type: integer, description: "The power"}
        modulus: {type: integer, description: "The modulus"}
  dialogues:
    - |
      user: Which primes multiply together to make 13,860?
      call: prime_factors(number=13860)
    - |
      user: Factorise 3.6 million and write it with exponents.
      call: prime_factors(number=3600000, as_powers=true)
    - |
      user: LCM of 18, 28, 45 and 50
      call: math_lcm(numbers=[18, 28, 45, 50])
    - |
      user: Three lighthouses flash every 8, 14 and 22 seconds. They have just flashed together; how long until they do so again?
      call: math_lcm(numbers=[8, 14, 22])
    - |
      user: Compute 17^245 mod 391.
      call: modPow(base=17, exponent=245, modulus=391)
    - |
      user: Working modulo 97, what is the 60th power of -5?
      call: modPow(base=-5, exponent=60, modulus=97)
    - |
      user: What remainder is left when eleven to the power of ninety is divided by thirteen?
      call: modPow(base=11, exponent=90, modulus=13)
    - |
      user: Prime factorisations of 714, 1001 and 9996, please.
      call: prime_factors(number=714)
      call: prime_factors(number=1001)
      call: prime_factors(number=9996)
    - |
      user: Find the lowest common multiple of 16 and 36, and separately that of 9, 21 and 33.
      call: math_lcm(numbers=[16, 36])
      call: math_lcm(numbers=[9, 21, 33])
    - |
      user: I'm working through a toy key exchange for lecture 6. Everybody agrees on the generator 7 and the prime 467. One side picks the secret exponent 153 and the other picks 298. What does the generator raised to each secret come to, modulo the prime?
      call: modPow(base=7, exponent=153, modulus=467)
      call: modPow(base=7, exponent=298, modulus=467)
    - |
      user: Raise each of 2 and 3 to the 560th power, modulo 561 and modulo 563.
      call: modPow(base=2, exponent=560, modulus=561)
      call: modPow(base=2, exponent=560, modulus=563)
      call: modPow(base=3, exponent=560, modulus=561)
      call: modPow(base=3, exponent=560, modulus=563)
    - |
      user: What is the 245th Fibonacci number?
    - |
      user: Write 13860 in base 17.
- topic: kinematics
  tools:
    final_velocity:
      description: "Speed reached after a constant acceleration acts for a given time."
      parameters:
        initial_velocity: {type: number, description: "Starting speed in m/s; 0 from rest"}
        acceleration: {type: number, description: "In m/s^2, negative when slowing"}
        time: {type: number, description: "Duration in seconds"}
    physics_projectile_range:
      description: "Calculate how far a launched object travels horizontally before it lands, ignoring drag."
      parameters:
        speed: {type: number, description: "Launch speed in m/s"}
        angle: {type: number, description: "Degrees above the horizontal"}
        launch_height: {type: number, default: 0, description: "Metres above the ground"}
        gravity: {type: number, optional: true, description: "In m/s^2. Default is 9.81."}
    pendulum_period:
      description: "Time of one full swing of a simple pendulum."
      parameters:
        length_m: {type: number, description: "Length in metres"}
        g: {type: number, default: 9.81, description: "Gravitational acceleration"}
  dialogues:
    - |
      user: A 1200 kg van pulls away from rest at 2.4 m/s^2. How fast is it going after 9 seconds?
      call: final_velocity(initial_velocity=0, acceleration=2.4, time=9)
    - |
      user: For 6 s a tram brakes at 1.3 m/s^2, having been doing 17 m/s. What speed is left?
      call: final_velocity(initial_velocity=17, acceleration=-1.3, time=6)
    - |
      user: A barge at 1.5 m/s gains 0.02 m/s every second for 2 minutes. Final speed?
      call: final_velocity(initial_velocity=1.5, acceleration=0.02, time=120)
    - |
      user: How far does a ball go if it's kicked at 38 degrees and 23 m/s?
      call: physics_projectile_range(speed=23, angle=38)
    - |
      user: A stone is thrown horizontally off a 45 m cliff at 12 m/s. Taking g as 10, how far out does it land?
      call: physics_projectile_range(speed=12, angle=0, launch_height=45, gravity=10)
    - |
      user: Period of a 75 cm pendulum with a 200 g bob?
      call: pendulum_period(length_m=0.75)
    - |
      user: Where gravity is 1.62 m/s^2, how long does a weight on a 2.2 m string take to swing there and back?
      call: pendulum_period(length_m=2.2, g=1.62)
    - |
      user: Compare the ranges at 25, 40 and 55 degrees for a launch at 31 m/s from 1.8 m up.
      call: physics_projectile_range(speed=31, angle=25, launch_height=1.8)
      call: physics_projectile_range(speed=31, angle=40, launch_height=1.8)
      call: physics_projectile_range(speed=31, angle=55, launch_height=1.8)
    - |
      user: Two sleds start at 4 m/s and accelerate at 0.7 and 1.1 m/s^2 for 15 and 8 seconds respectively. Find their final velocities.
      call: final_velocity(initial_velocity=4, acceleration=0.7, time=15)
      call: final_velocity(initial_velocity=4, acceleration=1.1, time=8)
    - |
      user: The science museum is planning a display about clocks on other worlds. We have a 0.5 m pendulum and a 1.4 m one, and the panel should give the period of each on Mars (g = 3.71) as well as on Venus (g = 8.87). Can you supply all the figures?
      call: pendulum_period(length_m=0.5, g=3.71)
      call: pendulum_period(length_m=0.5, g=8.87)
      call: pendulum_period(length_m=1.4, g=3.71)
      call: pendulum_period(length_m=1.4, g=8.87)
    - |
      user: Range of a shot at 60 m/s and 15 degrees? Then repeat it with gravity set to 3.7.
      call: physics_projectile_range(speed=60, angle=15)
      call: physics_projectile_range(speed=60, angle=15, gravity=3.7)
    - |
      user: How high does a ball get if it's kicked at 38 degrees and 23 m/s?
    - |
      user: What is the tension in a 0.75 m pendulum string when its 200 g bob passes the bottom at 2 m/s?
- topic: forces and energy
  tools:
    kinetic_energy:
      description: "Energy of motion of a body, in joules."
      parameters:
        mass: {type: number, description: "Mass in kg"}
        velocity: {type: number, description: "Speed in m/s"}
    mechanics_friction_force:
      description: "Works out the friction between an object and the level or sloping surface it is on."
      parameters:
        mass_kg: {type: number, description: "Mass of the object"}
        coefficient: {type: number, description: "Coefficient of friction"}
        incline_deg: {type: number, optional: true, description: "Slope in degrees, 0 by default"}
    collide_1d:
      description: "Returns the velocities of two bodies after a head-on collision along a line."
      parameters:
        body1: {type: object, properties: {mass: {type: number}, velocity: {type: number}}, required: ["mass", "velocity"], description: "First body, in kg and m/s; leftward is negative"}
        body2: {type: object, properties: {mass: {type: number}, velocity: {type: number}}, required: ["mass", "velocity"], description: "Second body, likewise"}
        kind: {type: string, enum: ["elastic", "inelastic"], description: "Inelastic means that they stick together"}
  dialogues:
    - |
      user: Moving at 8.5 m/s, how much kinetic energy does a 64 kg skater have?
      call: kinetic_energy(mass=64, velocity=8.5)
    - |
      user: KE of a 1.67e-27 kg proton at 4 x 10^6 m/s
      call: kinetic_energy(mass=1.67e-27, velocity=4e6)
    - |
      user: How many joules does a 58 gram tennis ball carry at 47 m/s?
      call: kinetic_energy(mass=0.058, velocity=47)
    - |
      user: I'm dragging a 35 kg trunk 12 metres over a floor with mu = 0.42. What friction am I up against?
      call: mechanics_friction_force(mass_kg=35, coefficient=0.42)
    - |
      user: On a 20 degree ramp with friction coefficient 0.3, find the frictional force on a 9 kg block.
      call: mechanics_friction_force(mass_kg=9, coefficient=0.3, incline_deg=20)
    - |
      user: A 2 kg cart going right at 3 m/s hits a 5 kg cart going left at 1.5 m/s, elastically. What happens to their velocities?
      call: collide_1d(body1={"mass": 2, "velocity": 3}, body2={"mass": 5, "velocity": -1.5}, kind="elastic")
    - |
      user: An 18 tonne wagon rolls at 2 m/s into a stationary 24 tonne one and they couple. How fast do they move off?
      call: collide_1d(body1={"mass": 18000, "velocity": 2}, body2={"mass": 24000, "velocity": 0}, kind="inelastic")
    - |
      user: Kinetic energy of a 1450 kg car at 10, 20 and 30 m/s?
      call: kinetic_energy(mass=1450, velocity=10)
      call: kinetic_energy(mass=1450, velocity=20)
      call: kinetic_energy(mass=1450, velocity=30)
    - |
      user: We need to get an 80 kg generator up a 12 degree loading ramp, and I'm wondering whether to line it. Bare wood has a friction coefficient of about 0.5, while the plastic sheet would bring that down to 0.18. What is the friction force in each case?
      call: mechanics_friction_force(mass_kg=80, coefficient=0.5, incline_deg=12)
      call: mechanics_friction_force(mass_kg=80, coefficient=0.18, incline_deg=12)
    - |
      user: Collide 0.4 kg at 6 m/s with 0.9 kg at -2 m/s. Show me both the elastic and the inelastic outcome.
      call: collide_1d(body1={"mass": 0.4, "velocity": 6}, body2={"mass": 0.9, "velocity": -2}, kind="elastic")
      call: collide_1d(body1={"mass": 0.4, "velocity": 6}, body2={"mass": 0.9, "velocity": -2}, kind="inelastic")
    - |
      user: A 20 kg curling stone slides at 2.3 m/s on ice with coefficient 0.017. Get its kinetic energy and the friction on it.
      call: kinetic_energy(mass=20, velocity=2.3)
      call: mechanics_friction_force(mass_kg=20, coefficient=0.017)
    - |
      user: What centripetal force keeps a 64 kg skater at 8.5 m/s on a circle of radius 6 m?
    - |
      user: How far does a spring with k = 420 N/m stretch under a 9 kg block?
- topic: circuits
  tools:
    equivalent_resistance:
      description: "Combines several resistors into one value."
      parameters:
        resistances: {type: array, items: {type: number}, description: "Each resistance in ohms"}
        connection: {type: string, enum: ["series", "parallel"], description: "How they are wired"}
    rc_time_constant:
      description: "Get tau for a resistor and capacitor."
      parameters:
        resistance: {type: number, description: "Ohms"}
        capacitance: {type: number, description: "Farads"}
    cable_voltage_drop:
      description: "Estimates the voltage lost along a cable run. Use it when sizing wiring for a load."
      parameters:
        current: {type: number, description: "Load in amperes"}
        length: {type: number, description: "One-way length in metres"}
        cross_section: {type: number, description: "Conductor area in mm^2"}
        material: {type: string, enum: ["copper", "aluminium"], optional: true, description: "Conductor metal, copper unless stated"}
        three_phase: {type: boolean, default: false, description: "Whether the supply is three-phase"}
  dialogues:
    - |
      user: 220, 470 and 680 ohms in parallel come to what?
      call: equivalent_resistance(resistances=[220, 470, 680], connection="parallel")
    - |
      user: I chained a 4.7k, a 10k and a 1.2 megohm resistor end to end on a 9 V battery. Total resistance?
      call: equivalent_resistance(resistances=[4700, 10000, 1200000], connection="series")
    - |
      user: What do three 150 ohm resistors give when wired in parallel?
      call: equivalent_resistance(resistances=[150, 150, 150], connection="parallel")
    - |
      user: Time constant of a 22 microfarad cap charging through 33k?
      call: rc_time_constant(resistance=33000, capacitance=2.2e-5)
    - |
      user: R = 560 ohm, C = 1e-7 F, supply 5 V. Find tau.
      call: rc_time_constant(resistance=560, capacitance=1e-7)
    - |
      user: My shed is 42 m from the house. How many volts will I lose on 2.5 mm2 cable at 16 A?
      call: cable_voltage_drop(current=16, length=42, cross_section=2.5)
    - |
      user: Voltage drop for a three-phase aluminum feeder, 95 mm2, 180 m, carrying 140 amps.
      call: cable_voltage_drop(current=140, length=180, cross_section=95, material="aluminium", three_phase=true)
    - |
      user: Combine 12, 18 and 36 ohms in series, and then in parallel.
      call: equivalent_resistance(resistances=[12, 18, 36], connection="series")
      call: equivalent_resistance(resistances=[12, 18, 36], connection="parallel")
    - |
      user: I'm putting in a 32 A car charger at the far end of the drive, a run of 28 metres in copper. The wholesaler has 4, 6 and 10 square millimetre cable on the shelf, and before I go I'd like to see the voltage drop with each of them.
      call: cable_voltage_drop(current=32, length=28, cross_section=4, material="copper")
      call: cable_voltage_drop(current=32, length=28, cross_section=6, material="copper")
      call: cable_voltage_drop(current=32, length=28, cross_section=10, material="copper")
    - |
      user: RC time constants for every pairing of 1k or 68k with 4.7e-6 F or 3.3e-9 F.
      call: rc_time_constant(resistance=1000, capacitance=4.7e-6)
      call: rc_time_constant(resistance=1000, capacitance=3.3e-9)
      call: rc_time_constant(resistance=68000, capacitance=4.7e-6)
      call: rc_time_constant(resistance=68000, capacitance=3.3e-9)
    - |
      user: Two circuits in 1.5 mm2 wire are 15 m and 37 m long and draw 10 A and 6 A respectively. What's the drop on each?
      call: cable_voltage_drop(current=10, length=15, cross_section=1.5)
      call: cable_voltage_drop(current=6, length=37, cross_section=1.5)
    - |
      user: What's the resonant frequency of a 22 microfarad capacitor with a 33 mH inductor?
    - |
      user: Which colour bands mark a 470 ohm resistor with 5% tolerance?
- topic: electromagnetism
  tools:
    coulomb_force:
      description: "Electrostatic force between two point charges."
      parameters:
        q1: {type: number, description: "First charge in coulombs, with its sign"}
        q2: {type: number, description: "Second charge in coulombs, with its sign"}
        distance: {type: number, description: "Separation in metres"}
        relative_permittivity: {type: number, optional: true, description: "Dielectric constant of the medium. Default: 1."}
    em_solenoid_field:
      description: "Returns the magnetic flux density inside a long coil."
      parameters:
        turns: {type: integer, description: "Total turns"}
        length: {type: number, description: "Coil length in metres"}
        current: {type: number, description: "Amperes"}
        core: {type: string, enum: ["air", "iron", "ferrite"], default: "air", description: "Core material"}
    transformer_output:
      description: "Find the secondary voltage of an ideal transformer from its windings."
      parameters:
        primary_voltage: {type: number, description: "Input in volts"}
        primary_turns: {type: integer, description: "Turns on the input side"}
        secondary_turns: {type: integer, description: "Turns on the output side"}
  dialogues:
    - |
      user: Force between charges of 3e-6 C and -8e-6 C that are 0.25 m apart?
      call: coulomb_force(q1=3e-6, q2=-8e-6, distance=0.25)
    - |
      user: Two ions, each of 1.6 x 10^-19 C, sit 5 x 10^-10 m apart in a liquid with dielectric constant 78. How hard do they repel?
      call: coulomb_force(q1=1.6e-19, q2=1.6e-19, distance=5e-10, relative_permittivity=78)
    - |
      user: At 12 cm, how strongly does -4 nC attract +9 nC?
      call: coulomb_force(q1=-4e-9, q2=9e-9, distance=0.12)
    - |
      user: 2.5 A flows in a 0.4 m solenoid of 850 turns. What's B inside?
      call: em_solenoid_field(turns=850, length=0.4, current=2.5)
    - |
      user: I wound 300 loops of 24 gauge wire along 6 cm of an iron bolt and I'm feeding it 750 mA. How strong is the field?
      call: em_solenoid_field(turns=300, length=0.06, current=0.75, core="iron")
    - |
      user: A transformer has 60 turns on the secondary and 1150 on the primary. What comes out with 230 V, 50 Hz going in?
      call: transformer_output(primary_voltage=230, primary_turns=1150, secondary_turns=60)
    - |
      user: Step 11 kV down through windings of 4400 to 160 turns. Output voltage?
      call: transformer_output(primary_voltage=11000, primary_turns=4400, secondary_turns=160)
    - |
      user: Take charges of 5e-7 C and 2e-7 C and find the force at 0.1 m, 0.2 m and 0.4 m.
      call: coulomb_force(q1=5e-7, q2=2e-7, distance=0.1)
      call: coulomb_force(q1=5e-7, q2=2e-7, distance=0.2)
      call: coulomb_force(q1=5e-7, q2=2e-7, distance=0.4)
    - |
      user: Field in a 0.15 m, 500-turn coil at 1.2 A with an air core? Do the same for ferrite.
      call: em_solenoid_field(turns=500, length=0.15, current=1.2, core="air")
      call: em_solenoid_field(turns=500, length=0.15, current=1.2, core="ferrite")
    - |
      user: I salvaged a transformer from a 1974 amplifier. Its primary has 800 turns, and there are two separate secondaries, one of 42 turns and one of 1900. I might run it on 120 V or on 240 V, so tell me what each secondary would give on each supply.
      call: transformer_output(primary_voltage=120, primary_turns=800, secondary_turns=42)
      call: transformer_output(primary_voltage=120, primary_turns=800, secondary_turns=1900)
      call: transformer_output(primary_voltage=240, primary_turns=800, secondary_turns=42)
      call: transformer_output(primary_voltage=240, primary_turns=800, secondary_turns=1900)
    - |
      user: Solenoids of 200 and 640 turns, 0.1 m and 0.35 m long respectively, both carry 3 A. Find the field in each.
      call: em_solenoid_field(turns=200, length=0.1, current=3)
      call: em_solenoid_field(turns=640, length=0.35, current=3)
    - |
      user: What is the inductance of a 0.4 m solenoid with 850 turns and a radius of 2 cm?
    - |
      user: Find the capacitance of two 0.25 m^2 plates 3 mm apart with dielectric constant 78.
- topic: thermodynamics
  tools:
    thermo_heat_required:
      description: "Heat that must be added or removed to take a substance from one temperature to another."
      parameters:
        substance: {type: string, description: "Name of the material"}
        mass: {type: number, description: "Kilograms"}
        start_temp: {type: number, description: "Degrees Celsius"}
        end_temp: {type: number, description: "Degrees Celsius"}
        output_unit: {type: string, enum: ["J", "kJ", "kcal", "kWh"], optional: true, description: "J if left out"}
    ideal_gas_pressure:
      description: "Solves PV = nRT for the pressure."
      parameters:
        moles: {type: number, description: "Amount of gas"}
        volume_l: {type: number, description: "Volume in litres"}
        temperature_k: {type: number, description: "Temperature in kelvin"}
    carnot_efficiency:
      description: "The highest efficiency that any heat engine can reach between two reservoirs."
      parameters:
        hot: {type: number, description: "Hot reservoir temperature"}
        cold: {type: number, description: "Cold reservoir temperature"}
        scale: {type: string, enum: ["K", "C", "F"], description: "Temperature scale of both"}
  dialogues:
    - |
      user: How much energy warms 3 kg of olive oil from 18 C to 175 C?
      call: thermo_heat_required(substance="olive oil", mass=3, start_temp=18, end_temp=175)
    - |
      user: In kilojoules, what does it take to bring 600 g of ice up to -2 degrees from minus 19?
      call: thermo_heat_required(substance="ice", mass=0.6, start_temp=-19, end_temp=-2, output_unit="kJ")
    - |
      user: At 310 K, a 12 litre flask holds 0.85 mol of argon. What's the pressure?
      call: ideal_gas_pressure(moles=0.85, volume_l=12, temperature_k=310)
    - |
      user: pressure of 4.2e-3 moles in 250 mL at 77 kelvin
      call: ideal_gas_pressure(moles=4.2e-3, volume_l=0.25, temperature_k=77)
    - |
      user: Carnot efficiency between 295 K and 820 K?
      call: carnot_efficiency(hot=820, cold=295, scale="K")
    - |
      user: Our 40 MW plant takes steam at 1000 Fahrenheit and rejects heat at 85. What's the theoretical ceiling on its efficiency?
      call: carnot_efficiency(hot=1000, cold=85, scale="F")
    - |
      user: A 2.5 tonne steel casting cools from 700 C to 40 C. How many kWh does it give off?
      call: thermo_heat_required(substance="steel", mass=2500, start_temp=700, end_temp=40, output_unit="kWh")
    - |
      user: Heat needed to take 1.5 kg each of copper, granite and water from 20 to 90 Celsius?
      call: thermo_heat_required(substance="copper", mass=1.5, start_temp=20, end_temp=90)
      call: thermo_heat_required(substance="granite", mass=1.5, start_temp=20, end_temp=90)
      call: thermo_heat_required(substance="water", mass=1.5, start_temp=20, end_temp=90)
    - |
      user: 2 mol of gas at 350 K is squeezed from 40 L to 15 L. Give the pressure before and after.
      call: ideal_gas_pressure(moles=2, volume_l=40, temperature_k=350)
      call: ideal_gas_pressure(moles=2, volume_l=15, temperature_k=350)
    - |
      user: I'm writing up a geothermal scheme whose well delivers brine at 165 Celsius all year. The cooling side is the open air, which averages -12 in winter and 24 in summer, and I suspect this matters a good deal. What is the best possible engine efficiency in each season?
      call: carnot_efficiency(hot=165, cold=-12, scale="C")
      call: carnot_efficiency(hot=165, cold=24, scale="C")
    - |
      user: Tanks of 5, 20 and 50 litres contain 1, 6 and 11 moles respectively, all at 288 K. Pressures?
      call: ideal_gas_pressure(moles=1, volume_l=5, temperature_k=288)
      call: ideal_gas_pressure(moles=6, volume_l=20, temperature_k=288)
      call: ideal_gas_pressure(moles=11, volume_l=50, temperature_k=288)
    - |
      user: How much longer does a 3 m steel bar get when heated from 18 C to 175 C?
    - |
      user: What is the rms speed of argon atoms at 310 K?
- topic: optics
  tools:
    lens_image_distance:
      description: "Locates the image formed by a thin lens."
      parameters:
        focal_length: {type: number, description: "In cm; negative for a diverging lens"}
        object_distance: {type: number, description: "In cm"}
    optics_refraction_angle:
      description: "Applies Snell's law to give the direction of a ray after it enters another medium."
      parameters:
        incidence: {type: number, description: "Angle of incidence in degrees"}
        n_to: {type: number, description: "Refractive index of the medium entered"}
        n_from: {type: number, optional: true, description: "Refractive index of the medium left. The default is 1.0."}
    photon_energy:
      description: "Energy of one photon of a given wavelength."
      parameters:
        wavelength_nm: {type: number, description: "Wavelength in nanometres"}
        unit: {type: string, enum: ["eV", "J"], default: "eV", description: "Unit of the result"}
  dialogues:
    - |
      user: A candle stands 36 cm from a lens of focal length 14 cm. Where's the image?
      call: lens_image_distance(focal_length=14, object_distance=36)
    - |
      user: A 3 cm tall pin is 25 cm in front of a diverging lens with a 10 cm focal length. Locate its image.
      call: lens_image_distance(focal_length=-10, object_distance=25)
    - |
      user: How far behind a 50 mm lens does something 2 m away come into focus?
      call: lens_image_distance(focal_length=5, object_distance=200)
    - |
      user: Light hits glass of index 1.52 at 41 degrees. Angle of refraction?
      call: optics_refraction_angle(incidence=41, n_to=1.52)
    - |
      user: A ray passes from oil (n = 1.47) into water (n = 1.33), arriving 28 degrees off the normal. At what angle does it carry on?
      call: optics_refraction_angle(incidence=28, n_to=1.33, n_from=1.47)
    - |
      user: How energetic is each photon from my 5 mW, 532 nm pointer?
      call: photon_energy(wavelength_nm=532)
    - |
      user: Joules per photon at 1.55 micrometres
      call: photon_energy(wavelength_nm=1550, unit="J")
    - |
      user: Photon energies in electronvolts for 254, 405, 589 and 780 nm.
      call: photon_energy(wavelength_nm=254, unit="eV")
      call: photon_energy(wavelength_nm=405, unit="eV")
      call: photon_energy(wavelength_nm=589, unit="eV")
      call: photon_energy(wavelength_nm=780, unit="eV")
    - |
      user: With f = 8 cm, find the image for an object at 5 cm and for one at 21 cm.
      call: lens_image_distance(focal_length=8, object_distance=5)
      call: lens_image_distance(focal_length=8, object_distance=21)
    - |
      user: I'd like to explain why a prism makes colours. My flint glass has an index of 1.61 for red light and 1.66 for violet, and the white beam strikes the first face at 50 degrees. What is the refracted angle for each of the two colours?
      call: optics_refraction_angle(incidence=50, n_to=1.61)
      call: optics_refraction_angle(incidence=50, n_to=1.66)
    - |
      user: Going from n = 1.33 to n = 2.42, refract rays at 15 and at 65 degrees.
      call: optics_refraction_angle(incidence=15, n_to=2.42, n_from=1.33)
      call: optics_refraction_angle(incidence=65, n_to=2.42, n_from=1.33)
    - |
      user: How far apart are the fringes when 532 nm light passes two slits 0.2 mm apart onto a screen 2 m away?
    - |
      user: What fraction of the light is reflected off glass of index 1.52 at 41 degrees?
- topic: solution chemistry
  tools:
    chem_dilution_volume:
      description: "How much concentrated stock to measure out to prepare a weaker solution."
      parameters:
        stock_molarity: {type: number, description: "Stock concentration in mol/L"}
        target_molarity: {type: number, description: "Wanted concentration in mol/L"}
        final_volume_ml: {type: number, description: "Wanted volume in millilitres"}
    weak_acid_ph:
      description: "Calculates the pH of a weak acid solution from its dissociation constant."
      parameters:
        ka: {type: number, description: "The acid dissociation constant"}
        concentration: {type: number, description: "In mol/L"}
    get_solubility:
      description: "Look up how much of a compound dissolves in a solvent."
      parameters:
        compound: {type: string, description: "Name or formula of the solute"}
        solvent: {type: string, optional: true, description: "The solvent. Default is water."}
        temperature: {type: number, optional: true, description: "Celsius. Default is 25."}
  dialogues:
    - |
      user: I need 500 mL of 0.2 M HCl and the bottle is 6 M. How much do I take?
      call: chem_dilution_volume(stock_molarity=6, target_molarity=0.2, final_volume_ml=500)
    - |
      user: Make 2 litres of 50 mM Tris from a 1.5 M stock: what volume of stock?
      call: chem_dilution_volume(stock_molarity=1.5, target_molarity=0.05, final_volume_ml=2000)
    - |
      user: pH of 0.15 M acetic acid, Ka = 1.8 x 10^-5?
      call: weak_acid_ph(ka=1.8e-5, concentration=0.15)
    - |
      user: Beaker 4 has 100 mL of an acid with Ka 6.3e-8 at 2e-3 mol/L. How acidic is it?
      call: weak_acid_ph(ka=6.3e-8, concentration=2e-3)
    - |
      user: How soluble is potassium nitrate?
      call: get_solubility(compound="potassium nitrate")
    - |
      user: At 60 C, how much benzoic acid will ethanol take up?
      call: get_solubility(compound="benzoic acid", solvent="ethanol", temperature=60)
    - |
      user: Solubility of naphthalene at -10 Celsius in toluene
      call: get_solubility(compound="naphthalene", solvent="toluene", temperature=-10)
    - |
      user: For tomorrow's calibration curve I have to prepare standards at 0.01, 0.05 and 0.25 M. Each goes in its own 100 mL flask, and they all come from the 2 M copper sulfate we made on the 14th. How much stock should I pipette into each flask?
      call: chem_dilution_volume(stock_molarity=2, target_molarity=0.01, final_volume_ml=100)
      call: chem_dilution_volume(stock_molarity=2, target_molarity=0.05, final_volume_ml=100)
      call: chem_dilution_volume(stock_molarity=2, target_molarity=0.25, final_volume_ml=100)
    - |
      user: Two acids, both 0.4 M, have Ka values of 1.4e-4 and 4.9e-10. Find the pH of each.
      call: weak_acid_ph(ka=1.4e-4, concentration=0.4)
      call: weak_acid_ph(ka=4.9e-10, concentration=0.4)
    - |
      user: Look up the solubility of NaCl and KCl in water at both 10 and 80 degrees C.
      call: get_solubility(compound="NaCl", solvent="water", temperature=10)
      call: get_solubility(compound="NaCl", solvent="water", temperature=80)
      call: get_solubility(compound="KCl", solvent="water", temperature=10)
      call: get_solubility(compound="KCl", solvent="water", temperature=80)
    - |
      user: Does caffeine dissolve better in acetone or in chloroform?
      call: get_solubility(compound="caffeine", solvent="acetone")
      call: get_solubility(compound="caffeine", solvent="chloroform")
    - |
      user: At what temperature does a 0.2 M solution of potassium nitrate freeze?
    - |
      user: What's the electrical conductivity of 0.15 M acetic acid at 25 C?
- topic: chemical reactions
  tools:
    molar_mass:
      description: "Mass of one mole of a compound."
      parameters:
        formula: {type: string, description: "Chemical formula, not the name, e.g. H2O"}
        breakdown: {type: boolean, default: false, description: "Also list each element's share"}
    balance_equation:
      description: "Finds the coefficients that balance a chemical reaction."
      parameters:
        reactants: {type: array, items: {type: string}, description: "Formulas on the left"}
        products: {type: array, items: {type: string}, description: "Formulas on the right"}
    kinetics_arrhenius_rate:
      description: "Computes a reaction's rate constant at a temperature with the Arrhenius equation."
      parameters:
        pre_exponential: {type: number, description: "The frequency factor A"}
        activation_energy: {type: number, description: "In kJ/mol"}
        temperature: {type: number, description: "In kelvin"}
  dialogues:
    - |
      user: Molar mass of Ca3(PO4)2?
      call: molar_mass(formula="Ca3(PO4)2")
    - |
      user: What does a mole of sulfuric acid weigh? Show how much each element contributes.
      call: molar_mass(formula="H2SO4", breakdown=true)
    - |
      user: Balance C4H10 + O2 -> CO2 + H2O
      call: balance_equation(reactants=["C4H10", "O2"], products=["CO2", "H2O"])
    - |
      user: AlCl3 and H2 are formed when Al reacts with HCl. What are the coefficients?
      call: balance_equation(reactants=["Al", "HCl"], products=["AlCl3", "H2"])
    - |
      user: Find k at 450 K if Ea is 88 kJ/mol and A is 3.2e11.
      call: kinetics_arrhenius_rate(pre_exponential=3.2e11, activation_energy=88, temperature=450)
    - |
      user: Run 7 showed a barrier of 52,000 J/mol and a frequency factor of 6 x 10^9. What rate constant does that give at 298 K?
      call: kinetics_arrhenius_rate(pre_exponential=6e9, activation_energy=52, temperature=298)
    - |
      user: Problem 22 says KClO3 decomposes into KCl and O2, and I can't make the atoms add up.
      call: balance_equation(reactants=["KClO3"], products=["KCl", "O2"])
    - |
      user: Give me the molecular weights of methane, ammonia and carbon dioxide.
      call: molar_mass(formula="CH4")
      call: molar_mass(formula="NH3")
      call: molar_mass(formula="CO2")
    - |
      user: Balance Fe + O2 -> Fe2O3 and also Na + H2O -> NaOH + H2.
      call: balance_equation(reactants=["Fe", "O2"], products=["Fe2O3"])
      call: balance_equation(reactants=["Na", "H2O"], products=["NaOH", "H2"])
    - |
      user: Our supplier claims that their catalyst lowers the activation energy from 105 to 68 kJ/mol while leaving the pre-exponential factor at 1.5e13. The reactor runs at 380 K. Before we spend anything, calculate the rate constant without the catalyst and with it.
      call: kinetics_arrhenius_rate(pre_exponential=1.5e13, activation_energy=105, temperature=380)
      call: kinetics_arrhenius_rate(pre_exponential=1.5e13, activation_energy=68, temperature=380)
    - |
      user: Balance Mg + N2 -> Mg3N2 and get the molar mass of the product.
      call: balance_equation(reactants=["Mg", "N2"], products=["Mg3N2"])
      call: molar_mass(formula="Mg3N2")
    - |
      user: What's the enthalpy change of 2 C4H10 + 13 O2 -> 8 CO2 + 10 H2O at 298 K?
    - |
      user: Draw the Lewis structure of H2SO4.
- topic: genetics
  tools:
    punnett_cross:
      description: "Predicts the offspring of a cross between two parents of known genotype."
      parameters:
        parent1: {type: string, description: "Genotype such as AaBb"}
        parent2: {type: string, description: "Genotype such as aabb"}
        report: {type: string, enum: ["genotype", "phenotype"], optional: true, description: "Which ratios to report; both by default"}
    genetics_hardy_weinberg:
      description: "Expected genotype frequencies in a population at equilibrium, from one allele's frequency."
      parameters:
        allele_frequency: {type: number, description: "A fraction from 0 to 1"}
        population_size: {type: integer, optional: true, description: "If given, head counts are returned too"}
    map_distance:
      description: "Estimate how far apart two linked genes are, in centimorgans, from test cross counts."
      parameters:
        recombinants: {type: integer, description: "Recombinant offspring"}
        total: {type: integer, description: "All offspring"}
        correction: {type: string, enum: ["none", "haldane", "kosambi"], default: "none", description: "Mapping function"}
  dialogues:
    - |
      user: Cross RrYy with rrYy.
      call: punnett_cross(parent1="RrYy", parent2="rrYy")
    - |
      user: If both of my 2 rabbits are Bb, what phenotype ratio should the litter show?
      call: punnett_cross(parent1="Bb", parent2="Bb", report="phenotype")
    - |
      user: An allele has a frequency of 18%. What share of the population should be heterozygous?
      call: genetics_hardy_weinberg(allele_frequency=0.18)
    - |
      user: Among 1.3 million islanders, how many of each genotype do we expect when q = 0.004?
      call: genetics_hardy_weinberg(allele_frequency=0.004, population_size=1300000)
    - |
      user: Out of 940 flies, 163 were recombinant. How far apart are the genes?
      call: map_distance(recombinants=163, total=940)
    - |
      user: Kosambi distance for 412 recombinants in 1.5k progeny, chromosome 5
      call: map_distance(recombinants=412, total=1500, correction="kosambi")
    - |
      user: Which genotypes come from selfing a TtGg pea plant?
      call: punnett_cross(parent1="TtGg", parent2="TtGg", report="genotype")
    - |
      user: Cross Dd with each of DD, Dd and dd.
      call: punnett_cross(parent1="Dd", parent2="DD")
      call: punnett_cross(parent1="Dd", parent2="Dd")
      call: punnett_cross(parent1="Dd", parent2="dd")
    - |
      user: We sampled snails at two sites over 3 summers. The banding allele is at 62% in the woodland colony, which numbers around 8,000, but just 7.5% in the dune colony of 2,200. Assuming equilibrium, what genotype counts should each colony have?
      call: genetics_hardy_weinberg(allele_frequency=0.62, population_size=8000)
      call: genetics_hardy_weinberg(allele_frequency=0.075, population_size=2200)
    - |
      user: In 600 offspring, three gene pairs gave 48, 117 and 159 recombinants. Map each with Haldane's function.
      call: map_distance(recombinants=48, total=600, correction="haldane")
      call: map_distance(recombinants=117, total=600, correction="haldane")
      call: map_distance(recombinants=159, total=600, correction="haldane")
    - |
      user: Hardy-Weinberg proportions for p = 0.35, and likewise for p = 0.9.
      call: genetics_hardy_weinberg(allele_frequency=0.35)
      call: genetics_hardy_weinberg(allele_frequency=0.9)
    - |
      user: How many generations will drift take to fix an allele at 18% in a population of 940?
    - |
      user: Estimate the heritability of height from twin correlations of 0.86 and 0.47.
- topic: molecular biology
  tools:
    translateDna:
      description: "Turns a DNA sequence into the amino acids that it encodes."
      parameters:
        sequence: {type: string, description: "The bases"}
        frame: {type: integer, minimum: 1, maximum: 3, default: 1, description: "Reading frame"}
        stop_at_stop_codon: {type: boolean, optional: true, description: "End at the first stop codon (true by default)"}
    primerMeltingTemp:
      description: "Tm of a PCR primer."
      parameters:
        primer: {type: string, description: "The oligo's bases"}
        sodium_mm: {type: number, optional: true, description: "Salt concentration in mM, default 50"}
    pcrCopyNumber:
      description: "Predicts how many copies of a template exist after a number of amplification cycles."
      parameters:
        initial_copies: {type: integer, description: "Copies at the start"}
        cycles: {type: integer, description: "Number of cycles"}
        efficiency_percent: {type: number, default: 100, description: "Efficiency as a percentage, e.g. 85"}
  dialogues:
    - |
      user: What peptide does ATGGCTAAAGGCTGA code for?
      call: translateDna(sequence="ATGGCTAAAGGCTGA")
    - |
      user: Translate CATGTTTTAGCCGAAT in the second frame and read straight through any stops.
      call: translateDna(sequence="CATGTTTTAGCCGAAT", frame=2, stop_at_stop_codon=false)
    - |
      user: Melting temperature of 5'-GACCTGAATCGGTACCTA-3'?
      call: primerMeltingTemp(primer="GACCTGAATCGGTACCTA")
    - |
      user: In 75 mM salt, when does my oligo TTGCAGGCATCCAAGT come off its target?
      call: primerMeltingTemp(primer="TTGCAGGCATCCAAGT", sodium_mm=75)
    - |
      user: After 28 cycles, what do 150 template molecules become?
      call: pcrCopyNumber(initial_copies=150, cycles=28)
    - |
      user: My PCR is 92% efficient. Starting with 20k copies in a 25 microlitre tube, how many will I have at cycle 18?
      call: pcrCopyNumber(initial_copies=20000, cycles=18, efficiency_percent=92)
    - |
      user: Amplify a single molecule for thirty-five rounds at an efficiency of 0.8.
      call: pcrCopyNumber(initial_copies=1, cycles=35, efficiency_percent=80)
    - |
      user: Translate GGATGCCATTCAGTA in all three reading frames.
      call: translateDna(sequence="GGATGCCATTCAGTA", frame=1)
      call: translateDna(sequence="GGATGCCATTCAGTA", frame=2)
      call: translateDna(sequence="GGATGCCATTCAGTA", frame=3)
    - |
      user: I keep getting a smear instead of my 640 bp band and I wonder if the primers are mismatched. The forward one is AGCTTGACCGTAGGCA and the reverse is TCATTAGATACCTTGAA. The buffer has 60 mM sodium. What's the Tm of each?
      call: primerMeltingTemp(primer="AGCTTGACCGTAGGCA", sodium_mm=60)
      call: primerMeltingTemp(primer="TCATTAGATACCTTGAA", sodium_mm=60)
    - |
      user: From 500 copies, give the yield after 20 and 30 cycles, at both 70% and 95% efficiency.
      call: pcrCopyNumber(initial_copies=500, cycles=20, efficiency_percent=70)
      call: pcrCopyNumber(initial_copies=500, cycles=20, efficiency_percent=95)
      call: pcrCopyNumber(initial_copies=500, cycles=30, efficiency_percent=70)
      call: pcrCopyNumber(initial_copies=500, cycles=30, efficiency_percent=95)
    - |
      user: Amino acids for the wild type ATGGAACTGCGT, then the same for the mutant ATGGTACTGCGT.
      call: translateDna(sequence="ATGGAACTGCGT")
      call: translateDna(sequence="ATGGTACTGCGT")
    - |
      user: Which restriction enzymes cut GACCTGAATTCGGTACCTA?
    - |
      user: Order 25 nmol of the primer TTGCAGGCATCCAAGT for the lab.
- topic: ecology
  tools:
    ecology_diversity_index:
      description: "Scores the biodiversity of a community from the number of individuals of each species."
      parameters:
        counts: {type: array, items: {type: integer}, description: "Individuals per species"}
        index: {type: string, enum: ["shannon", "simpson"], optional: true, description: "Defaults to shannon"}
    logistic_growth:
      description: "Projects an animal or plant population whose growth is limited by its habitat."
      parameters:
        initial: {type: integer, description: "Population now"}
        growth_rate: {type: number, description: "Yearly intrinsic rate as a decimal (0.1 for 10%)"}
        capacity: {type: integer, description: "Carrying capacity"}
        years: {type: integer, description: "Years ahead"}
    mark_recapture:
      description: "Estimates the present size of a wild population from a tagging study."
      parameters:
        marked: {type: integer, description: "Animals tagged on the first visit"}
        caught: {type: integer, description: "Animals caught on the second visit"}
        recaptured: {type: integer, description: "How many of the second catch had tags"}
  dialogues:
    - |
      user: Quadrat 9 had 34 daisies, 12 plantains, 7 clovers and 2 orchids. How diverse is it?
      call: ecology_diversity_index(counts=[34, 12, 7, 2])
    - |
      user: Simpson's index for abundances 120, 85, 40, 40, 3
      call: ecology_diversity_index(counts=[120, 85, 40, 40, 3], index="simpson")
    - |
      user: The valley can support 4,500 deer. There are 380 now, increasing at 22% a year. How many in 15 years?
      call: logistic_growth(initial=380, growth_rate=0.22, capacity=4500, years=15)
    - |
      user: Project a mussel bed a decade ahead: K = 2.5 million, r = 0.65, N0 = 40k.
      call: logistic_growth(initial=40000, growth_rate=0.65, capacity=2500000, years=10)
    - |
      user: We tagged 86 newts, and 2 weeks later netted 110, of which 19 had tags. How many live in the pond?
      call: mark_recapture(marked=86, caught=110, recaptured=19)
    - |
      user: Only 7 of the 64 beetles in today's traps carried paint, though I painted 150 last time. Population estimate?
      call: mark_recapture(marked=150, caught=64, recaptured=7)
    - |
      user: Two dozen beavers were released in 2021 into wetlands with room for 600. At 17.5% growth, where will numbers be 8 years after release?
      call: logistic_growth(initial=24, growth_rate=0.175, capacity=600, years=8)
    - |
      user: Shannon diversity upstream (45, 38, 22, 17) and downstream (140, 6, 3), please.
      call: ecology_diversity_index(counts=[45, 38, 22, 17], index="shannon")
      call: ecology_diversity_index(counts=[140, 6, 3], index="shannon")
    - |
      user: A colony of 900 puffins grows 6% a year on an island that can hold 12k. Forecast it at 5, 20 and 50 years.
      call: logistic_growth(initial=900, growth_rate=0.06, capacity=12000, years=5)
      call: logistic_growth(initial=900, growth_rate=0.06, capacity=12000, years=20)
      call: logistic_growth(initial=900, growth_rate=0.06, capacity=12000, years=50)
    - |
      user: The angling club clipped the fins of 200 trout in each of its two lakes in April. On the follow-up day, members landed 175 fish at the upper lake and 240 at the lower one, and found 31 and 12 clipped fish among them respectively. How many trout does each lake hold?
      call: mark_recapture(marked=200, caught=175, recaptured=31)
      call: mark_recapture(marked=200, caught=240, recaptured=12)
    - |
      user: Run both the Shannon and the Simpson index on my moth counts of 58, 23, 23, 9 and 1.
      call: ecology_diversity_index(counts=[58, 23, 23, 9, 1], index="shannon")
      call: ecology_diversity_index(counts=[58, 23, 23, 9, 1], index="simpson")
    - |
      user: How many tonnes of forage do 380 deer eat in 15 years?
    - |
      user: We tagged 86 newts and tracked them for 19 days. Map their home ranges.
- topic: astronomy
  tools:
    astro_orbital_period:
      description: "Time that a body takes to go once around a star, by Kepler's third law."
      parameters:
        semi_major_axis: {type: number, description: "Orbit size in AU"}
        star_mass: {type: number, optional: true, description: "In solar masses. Default 1."}
    escape_velocity:
      description: "Speed needed to break free of a planet, moon or star."
      parameters:
        mass: {type: number, description: "Mass of the body in kg"}
        radius_km: {type: number, description: "Its radius in km"}
    planet_position:
      description: "Gives where a planet is in the sky on a date."
      parameters:
        planet: {type: string, description: "The planet's name"}
        date: {type: string, description: "YYYY-MM-DD"}
        observer: {type: object, properties: {lat: {type: number}, lon: {type: number}}, required: ["lat", "lon"], optional: true, description: "Decimal degrees; south and west are negative"}
  dialogues:
    - |
      user: How long is the year of an asteroid at 2.77 AU?
      call: astro_orbital_period(semi_major_axis=2.77)
    - |
      user: A red dwarf of 0.31 solar masses, 42 light years off, has a planet at 0.08 AU. What's its period?
      call: astro_orbital_period(semi_major_axis=0.08, star_mass=0.31)
    - |
      user: Escape velocity for radius 2,575 km and mass 1.35e23 kg?
      call: escape_velocity(mass=1.35e23, radius_km=2575)
    - |
      user: How fast must I jump to leave a 7 x 10^10 kg rock that's 250 metres in radius for good?
      call: escape_velocity(mass=7e10, radius_km=0.25)
    - |
      user: Where will Saturn be on 9 October 2027?
      call: planet_position(planet="Saturn", date="2027-10-09")
    - |
      user: From 33.9 S, 18.4 E, where do I point my 8 inch telescope for Jupiter on March 3rd, 2026?
      call: planet_position(planet="Jupiter", date="2026-03-03", observer={"lat": -33.9, "lon": 18.4})
    - |
      user: Sky coordinates of Neptune on New Year's Day 2030 at longitude 71.2 W, latitude 46.8 N
      call: planet_position(planet="Neptune", date="2030-01-01", observer={"lat": 46.8, "lon": -71.2})
    - |
      user: In the novel I'm drafting, the sun is 1.4 times as massive as ours and has three settled worlds, at 0.9, 1.7 and 4.2 AU. Their calendars matter to the plot, so I need to know how long each takes to complete an orbit.
      call: astro_orbital_period(semi_major_axis=0.9, star_mass=1.4)
      call: astro_orbital_period(semi_major_axis=1.7, star_mass=1.4)
      call: astro_orbital_period(semi_major_axis=4.2, star_mass=1.4)
    - |
      user: A star of 2e30 kg shrinks from a radius of 700k km to 6,000 km. Find the escape speed at both sizes.
      call: escape_velocity(mass=2e30, radius_km=700000)
      call: escape_velocity(mass=2e30, radius_km=6000)
    - |
      user: Positions of Venus and Mars on both 15 and 30 June 2028.
      call: planet_position(planet="Venus", date="2028-06-15")
      call: planet_position(planet="Venus", date="2028-06-30")
      call: planet_position(planet="Mars", date="2028-06-15")
      call: planet_position(planet="Mars", date="2028-06-30")
    - |
      user: Two moons weigh 4.8e22 and 1.1e20 kg and have radii of 1560 and 252 km respectively. Escape velocities?
      call: escape_velocity(mass=4.8e22, radius_km=1560)
      call: escape_velocity(mass=1.1e20, radius_km=252)
    - |
      user: How luminous is a star of 0.31 solar masses?
    - |
      user: When is the first total solar eclipse after 9 October 2027 at 33.9 S, 18.4 E?
- topic: loans
  tools:
    loan_monthly_payment:
      description: "Calculates the fixed monthly instalment on a loan or mortgage."
      parameters:
        principal: {type: number, description: "Amount borrowed"}
        annual_rate: {type: number, description: "Yearly interest as a decimal, e.g. 0.05 for 5%"}
        years: {type: integer, description: "Term in years"}
        interest_only: {type: boolean, optional: true, description: "Pay interest alone. False by default."}
    card_payoff_time:
      description: "How many months it takes to clear a credit card with a steady payment."
      parameters:
        balance: {type: number, description: "Amount owed"}
        apr: {type: number, description: "APR in percent, e.g. 19.9"}
        payment: {type: number, description: "Paid each month"}
    lending_debt_to_income:
      description: "Returns the debt-to-income ratio that lenders use to assess a borrower."
      parameters:
        monthly_income: {type: number, description: "Gross income per month"}
        monthly_debts: {type: array, items: {type: number}, description: "Each monthly debt payment"}
  dialogues:
    - |
      user: What would I pay a month on a 25-year mortgage of 340k at 4.6%?
      call: loan_monthly_payment(principal=340000, annual_rate=0.046, years=25)
    - |
      user: We're borrowing $2.5 million for a block of 14 flats, interest only, at 7.25 percent over ten years. Monthly cost?
      call: loan_monthly_payment(principal=2500000, annual_rate=0.0725, years=10, interest_only=true)
    - |
      user: Instalments on a 48-month car loan at 9% for 18,500?
      call: loan_monthly_payment(principal=18500, annual_rate=0.09, years=4)
    - |
      user: If I put 220 a month toward a card with 5,400 on it at 23.9% APR, when am I done?
      call: card_payoff_time(balance=5400, apr=23.9, payment=220)
    - |
      user: My card's limit is 15k and I owe 8k. The rate is 17%. How long to get to zero paying $450 monthly?
      call: card_payoff_time(balance=8000, apr=17, payment=450)
    - |
      user: Each month I pay 1,350 on the mortgage, 310 on the car and 95 in student loans, out of 5,800 gross. What's my DTI?
      call: lending_debt_to_income(monthly_income=5800, monthly_debts=[1350, 310, 95])
    - |
      user: I'm 34, earn 4.2k a month and my only debt costs 640 a month. What ratio will the bank see?
      call: lending_debt_to_income(monthly_income=4200, monthly_debts=[640])
    - |
      user: We've had an offer accepted and need to borrow 275,000. The broker says we could get 3.9% or 5.15% depending on the valuation, and we are torn between 20 and 30 years. Please lay out the monthly payment for each rate with each term.
      call: loan_monthly_payment(principal=275000, annual_rate=0.039, years=20)
      call: loan_monthly_payment(principal=275000, annual_rate=0.039, years=30)
      call: loan_monthly_payment(principal=275000, annual_rate=0.0515, years=20)
      call: loan_monthly_payment(principal=275000, annual_rate=0.0515, years=30)
    - |
      user: Payoff time on a 3,100 card balance at 21.5% if I pay 100, 175 or 300 a month?
      call: card_payoff_time(balance=3100, apr=21.5, payment=100)
      call: card_payoff_time(balance=3100, apr=21.5, payment=175)
      call: card_payoff_time(balance=3100, apr=21.5, payment=300)
    - |
      user: My monthly debts are 900 and 260. Work out debt-to-income on my current 3,900 a month, then do the same for the 4,700 I've been offered.
      call: lending_debt_to_income(monthly_income=3900, monthly_debts=[900, 260])
      call: lending_debt_to_income(monthly_income=4700, monthly_debts=[900, 260])
    - |
      user: I owe 12k on a card at 26%. How long would it take at 500 a month, and what would the instalment be if I took a 3-year loan for the same sum at 11%?
      call: card_payoff_time(balance=12000, apr=26, payment=500)
      call: loan_monthly_payment(principal=12000, annual_rate=0.11, years=3)
    - |
      user: What will my credit score be if I pay 220 off my 5,400 card balance?
    - |
      user: Submit my application for a 340k mortgage over 25 years at 4.6%.
- topic: investing
  tools:
    future_value:
      description: "What savings will grow to under compound interest."
      parameters:
        deposit: {type: number, description: "Starting amount"}
        rate_percent: {type: number, description: "Annual return as a percentage: 6 means 6%"}
        years: {type: integer, description: "Years invested"}
        compounding: {type: string, enum: ["daily", "monthly", "quarterly", "annually"], optional: true, description: "Annually unless specified"}
        monthly_addition: {type: number, default: 0, description: "Extra paid in each month"}
    finance_npv:
      description: "Net present value of a project's yearly cash flows."
      parameters:
        cash_flows: {type: array, items: {type: number}, description: "From year 0 onward; outlays are negative"}
        discount_rate: {type: number, description: "As a fraction, such as 0.08"}
    annualized_return:
      description: "Finds the compound annual growth rate that a holding achieved between two dates."
      parameters:
        start_value: {type: number, description: "Value at the start"}
        end_value: {type: number, description: "Value at the end"}
        start_date: {type: string, description: "In the format DD/MM/YYYY"}
        end_date: {type: string, description: "In the format DD/MM/YYYY"}
  dialogues:
    - |
      user: What will 40k be worth in 18 years at 5.5%?
      call: future_value(deposit=40000, rate_percent=5.5, years=18)
    - |
      user: I'm 29. If I add 350 a month to my 6,000 for 30 years, at 7% compounded monthly, what do I end up with?
      call: future_value(deposit=6000, rate_percent=7, years=30, compounding="monthly", monthly_addition=350)
    - |
      user: At 9%, what's the NPV of spending 120k now to receive 35k, 50k and 70k over the next 3 years?
      call: finance_npv(cash_flows=[-120000, 35000, 50000, 70000], discount_rate=0.09)
    - |
      user: A kiln costs 1.1 million today and saves 400,000 a year for four years. What is that worth in today's money with a 12.5% hurdle rate?
      call: finance_npv(cash_flows=[-1100000, 400000, 400000, 400000, 400000], discount_rate=0.125)
    - |
      user: My fund went from 8,200 on 5 March 2016 to 15,900 on 20 November 2024. CAGR?
      call: annualized_return(start_value=8200, end_value=15900, start_date="05/03/2016", end_date="20/11/2024")
    - |
      user: On July 1, 2025 I sold a painting for 64k that I'd bought for 71k on February 12, 2019. What was my yearly return?
      call: annualized_return(start_value=71000, end_value=64000, start_date="12/02/2019", end_date="01/07/2025")
    - |
      user: Grow a quarter of a million for six years at 3.2 percent, with interest credited every three months.
      call: future_value(deposit=250000, rate_percent=3.2, years=6, compounding="quarterly")
    - |
      user: Show 15,000 after 12 years at 3%, 6% and 9%.
      call: future_value(deposit=15000, rate_percent=3, years=12)
      call: future_value(deposit=15000, rate_percent=6, years=12)
      call: future_value(deposit=15000, rate_percent=9, years=12)
    - |
      user: The partners can only fund one project. The bakery's cash flows are -80k, 45k and 55k, while the food truck's are -30k, 18k and 22k. We also can't agree on whether our cost of capital is 6% or 10%, so give me the NPV of both projects at both rates.
      call: finance_npv(cash_flows=[-80000, 45000, 55000], discount_rate=0.06)
      call: finance_npv(cash_flows=[-80000, 45000, 55000], discount_rate=0.1)
      call: finance_npv(cash_flows=[-30000, 18000, 22000], discount_rate=0.06)
      call: finance_npv(cash_flows=[-30000, 18000, 22000], discount_rate=0.1)
    - |
      user: I put 10k into each of two funds on 2018-04-16. By 2025-09-30 they stood at 13,400 and 21,750. Annualise each return.
      call: annualized_return(start_value=10000, end_value=13400, start_date="16/04/2018", end_date="30/09/2025")
      call: annualized_return(start_value=10000, end_value=21750, start_date="16/04/2018", end_date="30/09/2025")
    - |
      user: For 9,500 over 5 years, is 4.1% compounded daily better than 4.2% compounded yearly?
      call: future_value(deposit=9500, rate_percent=4.1, years=5, compounding="daily")
      call: future_value(deposit=9500, rate_percent=4.2, years=5, compounding="annually")
    - |
      user: What's the Sharpe ratio of a fund returning 9% with 14% volatility when cash pays 3.2%?
    - |
      user: How much capital gains tax do I owe on a fund bought for 8,200 and sold for 15,900?
- topic: bonds and options
  tools:
    bond_price:
      description: "Values a fixed-coupon bond at a given market yield."
      parameters:
        coupon_rate: {type: number, description: "Annual coupon in percent, e.g. 4.5"}
        market_yield: {type: number, description: "Yield to maturity in percent"}
        years_to_maturity: {type: number, description: "Years left"}
        face_value: {type: number, optional: true, description: "Par value; 1000 if omitted"}
        payments_per_year: {type: integer, default: 2, description: "Coupons a year"}
    options_black_scholes:
      description: "Theoretical premium of a European option."
      parameters:
        option_type: {type: string, enum: ["call", "put"], description: "Kind of option"}
        spot: {type: number, description: "Price of the underlying"}
        strike: {type: number, description: "Strike price"}
        days: {type: integer, description: "Days to expiry"}
        volatility: {type: number, description: "Annual volatility as a decimal"}
    capm_expected_return:
      description: "Return that investors should require of a share given its beta, under the CAPM."
      parameters:
        beta: {type: number, description: "The share's beta"}
        risk_free: {type: number, description: "Risk-free rate as a fraction"}
        market_return: {type: number, description: "Expected market return as a fraction"}
  dialogues:
    - |
      user: Price a 7-year bond with a 3.75% coupon when yields are 5.1%.
      call: bond_price(coupon_rate=3.75, market_yield=5.1, years_to_maturity=7)
    - |
      user: The market yields 4%. What's a 50k par note worth that pays 6% quarterly and matures in 18 months?
      call: bond_price(coupon_rate=6, market_yield=4, years_to_maturity=1.5, face_value=50000, payments_per_year=4)
    - |
      user: Value a zero-coupon bond, face 1 million, 3 years out, at a yield of -0.2%.
      call: bond_price(coupon_rate=0, market_yield=-0.2, years_to_maturity=3, face_value=1000000)
    - |
      user: Fair value of a 45-day 130 call with the stock at 124 and vol at 28%?
      call: options_black_scholes(option_type="call", spot=124, strike=130, days=45, volatility=0.28)
    - |
      user: I want the right to sell at 55 in three weeks. The shares trade at 58.40 with 41% volatility. What should that cost?
      call: options_black_scholes(option_type="put", spot=58.4, strike=55, days=21, volatility=0.41)
    - |
      user: Market return 9%, T-bills 3.5%, beta 1.35. Cost of equity?
      call: capm_expected_return(beta=1.35, risk_free=0.035, market_return=0.09)
    - |
      user: A gold miner trading at 17 has a beta of -0.3. What does CAPM predict if the risk-free rate is 2% and the market makes 7.5%?
      call: capm_expected_return(beta=-0.3, risk_free=0.02, market_return=0.075)
    - |
      user: Price both the call and the put: strike 200, spot 203, 60 days, 19% vol.
      call: options_black_scholes(option_type="call", spot=203, strike=200, days=60, volatility=0.19)
      call: options_black_scholes(option_type="put", spot=203, strike=200, days=60, volatility=0.19)
    - |
      user: Our trustees are nervous about interest rates. The largest holding is a bond with 12 years to run and a 4.25% coupon that is paid once a year. For Thursday's meeting, show what it would be worth if yields went to 3%, to 5% and to 6.5%.
      call: bond_price(coupon_rate=4.25, market_yield=3, years_to_maturity=12, payments_per_year=1)
      call: bond_price(coupon_rate=4.25, market_yield=5, years_to_maturity=12, payments_per_year=1)
      call: bond_price(coupon_rate=4.25, market_yield=6.5, years_to_maturity=12, payments_per_year=1)
    - |
      user: With a 4% risk-free rate and a 10% market return, get required returns for betas of 0.6 and 1.8.
      call: capm_expected_return(beta=0.6, risk_free=0.04, market_return=0.1)
      call: capm_expected_return(beta=1.8, risk_free=0.04, market_return=0.1)
    - |
      user: The underlying is 76 and volatility is 0.33. Value puts struck at 70 and 75, expiring in 30 and 90 days respectively.
      call: options_black_scholes(option_type="put", spot=76, strike=70, days=30, volatility=0.33)
      call: options_black_scholes(option_type="put", spot=76, strike=75, days=90, volatility=0.33)
    - |
      user: Buy 10 contracts of the 45-day 130 call for my account.
    - |
      user: How likely is the issuer of my 7-year 3.75% bond to default?
- topic: accounting
  tools:
    depreciation_schedule:
      description: "Spreads the cost of a fixed asset over its useful life."
      parameters:
        cost: {type: number, description: "Purchase cost"}
        life_years: {type: integer, description: "Useful life"}
        salvage: {type: number, optional: true, description: "Residual value, zero by default"}
        method: {type: string, enum: ["straight_line", "double_declining", "sum_of_years"], default: "straight_line", description: "Depreciation method"}
    break_even_units:
      description: "Number of units that a business must sell to cover its costs or reach a profit goal."
      parameters:
        fixed_costs: {type: number, description: "Overheads"}
        unit_price: {type: number, description: "Revenue per unit"}
        unit_cost: {type: number, description: "Variable cost per unit"}
        target_profit: {type: number, default: 0, description: "Profit wanted"}
    ledger_post_entry:
      description: "Records a journal entry in the general ledger."
      parameters:
        date: {type: string, description: "Posting date, MM/DD/YYYY"}
        debit_account: {type: string, description: "Account to debit"}
        credit_account: {type: string, description: "Account to credit"}
        amount: {type: number, description: "The amount"}
        memo: {type: string, optional: true, description: "A note"}
  dialogues:
    - |
      user: Depreciate a 36k forklift over 8 years.
      call: depreciation_schedule(cost=36000, life_years=8)
    - |
      user: Press number 2 should fetch 90,000 as scrap after 15 years. It cost 1.4 million. Write it down by double declining balance.
      call: depreciation_schedule(cost=1400000, life_years=15, salvage=90000, method="double_declining")
    - |
      user: Each candle costs me 3.20 to make and sells for 11. With overheads of 7,800, how many until I break even?
      call: break_even_units(fixed_costs=7800, unit_price=11, unit_cost=3.2)
    - |
      user: To clear 50k profit, how many 240 dollar licences must we sell? Fixed costs are 310k and each licence costs us 18.
      call: break_even_units(fixed_costs=310000, unit_price=240, unit_cost=18, target_profit=50000)
    - |
      user: On 3 April 2026, debit Rent Expense and credit Cash for 2,150.
      call: ledger_post_entry(date="04/03/2026", debit_account="Rent Expense", credit_account="Cash", amount=2150)
    - |
      user: Book 12.5k, Cr Sales, Dr Accounts Receivable, dated 2025-12-19, with the note "Invoice 884".
      call: ledger_post_entry(date="12/19/2025", debit_account="Accounts Receivable", credit_account="Sales", amount=12500, memo="Invoice 884")
    - |
      user: sum-of-the-years'-digits table, five years, residual 400, cost 5,900
      call: depreciation_schedule(cost=5900, life_years=5, salvage=400, method="sum_of_years")
    - |
      user: Compare straight-line and double-declining for a 62,000 truck with a 7-year life and 8,000 salvage.
      call: depreciation_schedule(cost=62000, life_years=7, salvage=8000, method="straight_line")
      call: depreciation_schedule(cost=62000, life_years=7, salvage=8000, method="double_declining")
    - |
      user: We're putting on a festival for the 4th year running. The stage, permits and insurance come to 95k whatever happens, and every visitor costs us about 6.50 in wristbands and cleaning. How many tickets cover our costs if we charge 35, 45 or 60?
      call: break_even_units(fixed_costs=95000, unit_price=35, unit_cost=6.5)
      call: break_even_units(fixed_costs=95000, unit_price=45, unit_cost=6.5)
      call: break_even_units(fixed_costs=95000, unit_price=60, unit_cost=6.5)
    - |
      user: Post two entries for January 31, 2026, both credited to Bank: 780 debited to Utilities and 14,200 debited to Wages.
      call: ledger_post_entry(date="01/31/2026", debit_account="Utilities", credit_account="Bank", amount=780)
      call: ledger_post_entry(date="01/31/2026", debit_account="Wages", credit_account="Bank", amount=14200)
    - |
      user: The server, the desks and the boiler cost 9k, 4.5k and 21k and last 4, 10 and 12 years respectively. Depreciation for each, please.
      call: depreciation_schedule(cost=9000, life_years=4)
      call: depreciation_schedule(cost=4500, life_years=10)
      call: depreciation_schedule(cost=21000, life_years=12)
    - |
      user: What was the balance of the Cash account on 3 April 2026?
    - |
      user: Current assets are 310k, inventory is 36k and current liabilities are 240k. What's the quick ratio?
- topic: machine learning
  tools:
    ml_train_random_forest:
      description: "Fits a random forest to a labelled data set."
      parameters:
        dataset: {type: string, description: "Data set name or file"}
        target: {type: string, description: "Column to predict"}
        n_estimators: {type: integer, optional: true, description: "Number of trees. Default 100."}
        max_depth: {type: integer, optional: true, description: "Depth limit; none by default"}
        test_size: {type: number, optional: true, description: "Fraction held out for testing. Default 0.2."}
    finetune_network:
      description: "Continues training a saved neural network checkpoint."
      parameters:
        checkpoint: {type: string, description: "Checkpoint name"}
        epochs: {type: integer, description: "Passes over the data"}
        optimizer: {type: object, properties: {name: {type: string, enum: ["adam", "sgd", "rmsprop"]}, learning_rate: {type: number}}, required: ["name", "learning_rate"], description: "Optimiser settings"}
        early_stopping: {type: boolean, default: false, description: "Stop when validation loss stalls"}
    score_model:
      description: "Evaluates an already trained model and reports the chosen metrics. It does no training."
      parameters:
        model_id: {type: string, description: "The model"}
        metrics: {type: array, items: {type: string, enum: ["accuracy", "precision", "recall", "f1", "auc", "rmse"]}, description: "Metrics to report"}
        split: {type: string, enum: ["train", "validation", "test"], optional: true, description: "Data split, test if not given"}
  dialogues:
    - |
      user: Train a random forest on subscribers.csv to predict churned.
      call: ml_train_random_forest(dataset="subscribers.csv", target="churned")
    - |
      user: Hold out 15% of the 80k rows in sensor_logs and fit 400 trees, at most 12 deep, with fault_code as the label.
      call: ml_train_random_forest(dataset="sensor_logs", target="fault_code", n_estimators=400, max_depth=12, test_size=0.15)
    - |
      user: Fine-tune leafnet-v3 with Adam at 3e-5 for 6 epochs.
      call: finetune_network(checkpoint="leafnet-v3", epochs=6, optimizer={"name": "adam", "learning_rate": 3e-5})
    - |
      user: Give ocr_base another forty passes of stochastic gradient descent, step size 0.002, and quit early if validation stops improving.
      call: finetune_network(checkpoint="ocr_base", epochs=40, optimizer={"name": "sgd", "learning_rate": 0.002}, early_stopping=true)
    - |
      user: What are the precision, recall and F1 of spam-17?
      call: score_model(model_id="spam-17", metrics=["precision", "recall", "f1"])
    - |
      user: Root mean squared error of yield_rf2 on the validation set
      call: score_model(model_id="yield_rf2", metrics=["rmse"], split="validation")
    - |
      user: Last week fraud_x scored 0.91. Recheck its area under the ROC curve and its accuracy on the test data.
      call: score_model(model_id="fraud_x", metrics=["auc", "accuracy"], split="test")
    - |
      user: I'd like a small grid search before the 3 pm stand-up. The data is soil_samples and we are predicting texture. Try forests of 50 and of 250 trees, each with a maximum depth of 5 and of 20, and keep a quarter of the rows back for testing every time.
      call: ml_train_random_forest(dataset="soil_samples", target="texture", n_estimators=50, max_depth=5, test_size=0.25)
      call: ml_train_random_forest(dataset="soil_samples", target="texture", n_estimators=50, max_depth=20, test_size=0.25)
      call: ml_train_random_forest(dataset="soil_samples", target="texture", n_estimators=250, max_depth=5, test_size=0.25)
      call: ml_train_random_forest(dataset="soil_samples", target="texture", n_estimators=250, max_depth=20, test_size=0.25)
    - |
      user: Fine-tune birdsong_s for 10 epochs with RMSprop, once at 1e-3 and once at 5e-4.
      call: finetune_network(checkpoint="birdsong_s", epochs=10, optimizer={"name": "rmsprop", "learning_rate": 1e-3})
      call: finetune_network(checkpoint="birdsong_s", epochs=10, optimizer={"name": "rmsprop", "learning_rate": 5e-4})
    - |
      user: Get accuracy and F1 for tagger-a, and do the same for tagger-b and tagger-c.
      call: score_model(model_id="tagger-a", metrics=["accuracy", "f1"])
      call: score_model(model_id="tagger-b", metrics=["accuracy", "f1"])
      call: score_model(model_id="tagger-c", metrics=["accuracy", "f1"])
    - |
      user: Is triage_9 overfitting? Show its recall on the training split and on the validation split.
      call: score_model(model_id="triage_9", metrics=["recall"], split="train")
      call: score_model(model_id="triage_9", metrics=["recall"], split="validation")
    - |
      user: Cluster subscribers.csv into 12 groups with k-means.
    - |
      user: Deploy leafnet-v3 to production with 6 replicas.
- topic: databases
  tools:
    db_select_rows:
      description: "Reads the rows of a table that match some conditions. Read-only."
      parameters:
        table: {type: string, description: "Table name"}
        columns: {type: array, items: {type: string}, optional: true, description: "Columns to return; all by default"}
        filters: {type: array, items: {type: object, properties: {column: {type: string}, op: {type: string, enum: ["=", "!=", "<", "<=", ">", ">="]}, value: {type: number}}, required: ["column", "op", "value"]}, optional: true, description: "Conditions that must all hold"}
        limit: {type: integer, optional: true, description: "Most rows to return"}
    db_create_index:
      description: "Adds one index, on one or more columns, to speed up lookups in a table."
      parameters:
        table: {type: string, description: "Table name"}
        columns: {type: array, items: {type: string}, description: "Indexed columns, in order"}
        unique: {type: boolean, default: false, description: "Forbid duplicates"}
        kind: {type: string, enum: ["btree", "hash", "gin"], optional: true, description: "Index type (btree is the default)"}
    db_backup:
      description: "Dump a whole database to a file."
      parameters:
        database: {type: string, description: "Database name"}
        compress: {type: boolean, optional: true, description: "Gzip the dump. Default is true."}
        keep_days: {type: integer, optional: true, description: "Days to retain it"}
  dialogues:
    - |
      user: Show me 20 rows of audit_log.
      call: db_select_rows(table="audit_log", limit=20)
    - |
      user: From employees, get name and team where salary is above 85k and tenure is at most 3.
      call: db_select_rows(table="employees", columns=["name", "team"], filters=[{"column": "salary", "op": ">", "value": 85000}, {"column": "tenure", "op": "<=", "value": 3}])
    - |
      user: Which records in accounts have a balance below -250?
      call: db_select_rows(table="accounts", filters=[{"column": "balance", "op": "<", "value": -250}])
    - |
      user: Put a unique composite index on tenant_id and email in the members table.
      call: db_create_index(table="members", columns=["tenant_id", "email"], unique=true)
    - |
      user: Searching articles by tags takes 9 seconds now that we have 4 million rows. Add a GIN index there.
      call: db_create_index(table="articles", columns=["tags"], kind="gin")
    - |
      user: Take a dump of crm_prod before the 11 pm migration.
      call: db_backup(database="crm_prod")
    - |
      user: Back up telemetry uncompressed and hang on to it for two weeks.
      call: db_backup(database="telemetry", compress=false, keep_days=14)
    - |
      user: The auditors arrive on the 12th and want a snapshot of everything as it stands. Please back up billing, payroll and archive_2024, all gzipped. The first two need to be kept for 90 days, but the archive only for 30.
      call: db_backup(database="billing", compress=true, keep_days=90)
      call: db_backup(database="payroll", compress=true, keep_days=90)
      call: db_backup(database="archive_2024", compress=true, keep_days=30)
    - |
      user: Create two separate hash indexes on visits, one for device_id and one for page_id.
      call: db_create_index(table="visits", columns=["device_id"], kind="hash")
      call: db_create_index(table="visits", columns=["page_id"], kind="hash")
    - |
      user: Fetch the rows with user_id 5172 from comments, and the same from likes.
      call: db_select_rows(table="comments", filters=[{"column": "user_id", "op": "=", "value": 5172}])
      call: db_select_rows(table="likes", filters=[{"column": "user_id", "op": "=", "value": 5172}])
    - |
      user: Pull id and created_at from tickets and from replies, capped at 50 and 200 rows respectively.
      call: db_select_rows(table="tickets", columns=["id", "created_at"], limit=50)
      call: db_select_rows(table="replies", columns=["id", "created_at"], limit=200)
    - |
      user: Delete the rows in accounts with a balance below -250.
    - |
      user: Restore crm_prod from the backup taken 14 days ago.
- topic: structural engineering
  tools:
    beam_deflection:
      description: "Greatest sag of a beam under a point load."
      parameters:
        load_kn: {type: number, description: "Load in kilonewtons"}
        span_m: {type: number, description: "Length in metres"}
        inertia: {type: number, description: "Second moment of area in m^4"}
        support: {type: string, enum: ["simple", "cantilever", "fixed"], optional: true, description: "How it is held. Simple by default."}
        modulus_gpa: {type: number, default: 200, description: "Young's modulus in GPa"}
    bolt_torque:
      description: "Looks up the tightening torque for a metric bolt."
      parameters:
        diameter_mm: {type: integer, description: "Nominal diameter, e.g. 8 for M8"}
        grade: {type: string, enum: ["4.6", "8.8", "10.9", "12.9"], description: "Property class"}
        lubricated: {type: boolean, default: false, description: "Whether the threads are oiled"}
    concrete_quantity:
      description: "Estimates the cubic metres of concrete to pour a rectangular slab."
      parameters:
        length: {type: number, description: "Metres"}
        width: {type: number, description: "Metres"}
        thickness_mm: {type: integer, description: "Millimetres"}
        waste_percent: {type: integer, optional: true, description: "Allowance as a whole percentage. Default 5."}
  dialogues:
    - |
      user: How far does a 6 m beam with I = 8.4e-5 m^4 sag under 22 kN?
      call: beam_deflection(load_kn=22, span_m=6, inertia=8.4e-5)
    - |
      user: Tip deflection of an aluminium cantilever (E = 69 GPa, I = 3.1 x 10^-6 m^4), 1.8 m long, with 900 N on the end.
      call: beam_deflection(load_kn=0.9, span_m=1.8, inertia=3.1e-6, support="cantilever", modulus_gpa=69)
    - |
      user: Torque for an M16 class 8.8?
      call: bolt_torque(diameter_mm=16, grade="8.8")
    - |
      user: I've greased all 6 of the grade 12.9 cap screws, which are 10 mm. How tight should they be?
      call: bolt_torque(diameter_mm=10, grade="12.9", lubricated=true)
    - |
      user: How much concrete for a 150 mm garage floor, 7 m long and 3.6 m wide?
      call: concrete_quantity(length=7, width=3.6, thickness_mm=150)
    - |
      user: The patio is 4 metres square and 10 cm deep. Work out the ready-mix with 12% extra for spillage.
      call: concrete_quantity(length=4, width=4, thickness_mm=100, waste_percent=12)
    - |
      user: Slab S3, width 9.5 m, length 24 m, thickness 0.2 m. Net pour with no waste allowance?
      call: concrete_quantity(length=24, width=9.5, thickness_mm=200, waste_percent=0)
    - |
      user: A 4.5 m beam, I = 5e-5 m^4, carries 30 kN. Compare its deflection when simply supported and when fixed at both ends.
      call: beam_deflection(load_kn=30, span_m=4.5, inertia=5e-5, support="simple")
      call: beam_deflection(load_kn=30, span_m=4.5, inertia=5e-5, support="fixed")
    - |
      user: Dry torque figures for M12 and M20 bolts, each in 8.8 and in 10.9.
      call: bolt_torque(diameter_mm=12, grade="8.8", lubricated=false)
      call: bolt_torque(diameter_mm=12, grade="10.9", lubricated=false)
      call: bolt_torque(diameter_mm=20, grade="8.8", lubricated=false)
      call: bolt_torque(diameter_mm=20, grade="10.9", lubricated=false)
    - |
      user: The mixer is coming at 7 on Friday and I have three pours to price separately. There's a shed base of 3 by 2.4 m, a path of 11 by 0.9 m and a bin store of 2 by 1.5 m. Everything is 125 mm thick, and I always allow 8% for waste.
      call: concrete_quantity(length=3, width=2.4, thickness_mm=125, waste_percent=8)
      call: concrete_quantity(length=11, width=0.9, thickness_mm=125, waste_percent=8)
      call: concrete_quantity(length=2, width=1.5, thickness_mm=125, waste_percent=8)
    - |
      user: Timber joists with E = 11 GPa and I = 6.7e-5 m^4 take 2 kN. Find the sag for spans of 3 m and 4.2 m.
      call: beam_deflection(load_kn=2, span_m=3, inertia=6.7e-5, modulus_gpa=11)
      call: beam_deflection(load_kn=2, span_m=4.2, inertia=6.7e-5, modulus_gpa=11)
    - |
      user: At what load does a 6 m column with I = 8.4e-5 m^4 buckle?
    - |
      user: How many days must a 150 mm slab, 7 m by 3.6 m, cure before I can park on it?
- topic: fluid mechanics
  tools:
    fluids_reynolds_number:
      description: "Reynolds number of flow in a pipe, which tells whether it is laminar or turbulent."
      parameters:
        velocity: {type: number, description: "Mean speed in m/s"}
        diameter: {type: number, description: "Bore in metres"}
        kinematic_viscosity: {type: number, optional: true, description: "In m^2/s. Defaults to that of water."}
    pump_power:
      description: "Shaft power needed to lift water at a given rate."
      parameters:
        flow_lps: {type: number, description: "Litres per second"}
        head_m: {type: number, description: "Height lifted in metres"}
        efficiency: {type: number, default: 0.7, description: "Pump efficiency from 0 to 1"}
    pressure_at_depth:
      description: "Returns the hydrostatic pressure below the surface of a still liquid."
      parameters:
        depth: {type: number, description: "Metres"}
        density: {type: number, optional: true, description: "In kg/m^3; 1000 when not supplied"}
        absolute: {type: boolean, optional: true, description: "True adds the atmosphere, false gives gauge pressure (default)"}
  dialogues:
    - |
      user: Is water at 1.6 m/s in a 22 mm pipe turbulent?
      call: fluids_reynolds_number(velocity=1.6, diameter=0.022)
    - |
      user: Oil with nu = 4.6e-5 m^2/s moves through 300 m of 0.15 m pipe at 0.9 m/s. Find Re.
      call: fluids_reynolds_number(velocity=0.9, diameter=0.15, kinematic_viscosity=4.6e-5)
    - |
      user: How many kilowatts to raise 12 litres a second by 38 m?
      call: pump_power(flow_lps=12, head_m=38)
    - |
      user: Size the motor for an 82% efficient pump working against 65 m of head at 4.5 L/s.
      call: pump_power(flow_lps=4.5, head_m=65, efficiency=0.82)
    - |
      user: What's the pressure 27 m down?
      call: pressure_at_depth(depth=27)
    - |
      user: Seawater is 1025 kg/m3. Counting the air above, what pressure does a submersible feel at 3.8 km?
      call: pressure_at_depth(depth=3800, density=1025, absolute=true)
    - |
      user: Gauge pressure under 76 cm of a liquid with density 13,600
      call: pressure_at_depth(depth=0.76, density=13600, absolute=false)
    - |
      user: Reynolds numbers in a 0.05 m tube at 0.03, 0.4 and 2.5 m/s.
      call: fluids_reynolds_number(velocity=0.03, diameter=0.05)
      call: fluids_reynolds_number(velocity=0.4, diameter=0.05)
      call: fluids_reynolds_number(velocity=2.5, diameter=0.05)
    - |
      user: Our irrigation pump is 19 years old and I reckon it's down to 55% efficiency, whereas the replacement is rated at 78%. Either would have to deliver 30 litres per second to a reservoir 24 metres above the river. What power does each one draw?
      call: pump_power(flow_lps=30, head_m=24, efficiency=0.55)
      call: pump_power(flow_lps=30, head_m=24, efficiency=0.78)
    - |
      user: Pressure at 2 m and at 9 m in diesel (840 kg/m3), then the same depths in brine (1200).
      call: pressure_at_depth(depth=2, density=840)
      call: pressure_at_depth(depth=9, density=840)
      call: pressure_at_depth(depth=2, density=1200)
      call: pressure_at_depth(depth=9, density=1200)
    - |
      user: Two wells yield 3 and 7.5 L/s with lifts of 52 and 18 m respectively. Pump power for each?
      call: pump_power(flow_lps=3, head_m=52)
      call: pump_power(flow_lps=7.5, head_m=18)
    - |
      user: What's the drag force on a 22 mm sphere moving through water at 1.6 m/s?
    - |
      user: How long does a 27 m deep tank, 4 m across, take to drain through a 0.15 m hole?
- topic: clinical calculators
  tools:
    creatinine_clearance:
      description: "Estimates kidney function with the Cockcroft-Gault formula."
      parameters:
        age: {type: integer, description: "Years"}
        weight_kg: {type: number, description: "Body weight"}
        creatinine: {type: number, description: "Serum creatinine in mg/dL"}
        sex: {type: string, enum: ["male", "female"], description: "The patient's sex"}
    iv_drip_rate:
      description: "Drops per minute for a gravity infusion."
      parameters:
        volume_ml: {type: number, description: "Volume to infuse in mL"}
        minutes: {type: integer, description: "Infusion time in minutes"}
        drop_factor: {type: integer, optional: true, description: "Drops per mL of the giving set. The default is 20."}
    cardio_risk_score:
      description: "Predicts a patient's ten-year risk of a heart attack or stroke."
      parameters:
        age: {type: integer, description: "Years"}
        systolic: {type: integer, description: "Systolic blood pressure in mmHg"}
        cholesterol: {type: number, description: "Total cholesterol in mg/dL"}
        smoker: {type: boolean, default: false, description: "Smokes now"}
        diabetic: {type: boolean, default: false, description: "Has diabetes"}
  dialogues:
    - |
      user: CrCl for a 74-year-old woman, creatinine 1.3, 58 kg.
      call: creatinine_clearance(age=74, weight_kg=58, creatinine=1.3, sex="female")
    - |
      user: The gentleman in bed 12 weighs 91.5 kg and is 66. His creatinine came back at 2.1. How well are his kidneys clearing?
      call: creatinine_clearance(age=66, weight_kg=91.5, creatinine=2.1, sex="male")
    - |
      user: Drip rate for a litre of 0.9% saline over 8 hours?
      call: iv_drip_rate(volume_ml=1000, minutes=480)
    - |
      user: Using a 60 gtt/mL set, I have half an hour to run in 50 mL. How many drops a minute?
      call: iv_drip_rate(volume_ml=50, minutes=30, drop_factor=60)
    - |
      user: Ten-year cardiovascular risk: age 57, BP 148/92, cholesterol 231, smokes 15 a day.
      call: cardio_risk_score(age=57, systolic=148, cholesterol=231, smoker=true)
    - |
      user: A non-smoker with type 2 diabetes has cholesterol of 190 and a systolic of 132 at 63. How likely is a heart attack or stroke in the next decade?
      call: cardio_risk_score(age=63, systolic=132, cholesterol=190, smoker=false, diabetic=true)
    - |
      user: cholesterol 205, 118 over 76, 45 years old - heart risk score?
      call: cardio_risk_score(age=45, systolic=118, cholesterol=205)
    - |
      user: I'm reviewing an 81-year-old man of 70 kg who was admitted 3 days ago. His creatinine was 1.1 on arrival, rose to 1.6 yesterday and is 2.4 this morning. Pharmacy would like the Cockcroft-Gault clearance for each of those readings.
      call: creatinine_clearance(age=81, weight_kg=70, creatinine=1.1, sex="male")
      call: creatinine_clearance(age=81, weight_kg=70, creatinine=1.6, sex="male")
      call: creatinine_clearance(age=81, weight_kg=70, creatinine=2.4, sex="male")
    - |
      user: With 15 drop/mL tubing, get the rates for 250 mL over 90 minutes and 500 mL over 4 hours.
      call: iv_drip_rate(volume_ml=250, minutes=90, drop_factor=15)
      call: iv_drip_rate(volume_ml=500, minutes=240, drop_factor=15)
    - |
      user: Show a 52-year-old with systolic 140 and cholesterol 245 their cardiac risk as a smoker and as a non-smoker.
      call: cardio_risk_score(age=52, systolic=140, cholesterol=245, smoker=true)
      call: cardio_risk_score(age=52, systolic=140, cholesterol=245, smoker=false)
    - |
      user: Twins aged 39, a brother and sister, weigh 84 and 62 kg respectively, and both have a creatinine of 0.9. Clearance for each?
      call: creatinine_clearance(age=39, weight_kg=84, creatinine=0.9, sex="male")
      call: creatinine_clearance(age=39, weight_kg=62, creatinine=0.9, sex="female")
    - |
      user: What's the body surface area of a 74-year-old woman who weighs 58 kg and is 160 cm tall?
    - |
      user: Work out the anion gap for sodium 140, chloride 104 and bicarbonate 22.
- topic: epidemiology
  tools:
    epi_incidence_rate:
      description: "Expresses new cases of a disease as a rate in the population."
      parameters:
        cases: {type: integer, description: "New cases"}
        population: {type: integer, description: "People at risk"}
        per: {type: integer, optional: true, description: "Report per this many people. Default 100000."}
    positive_predictive_value:
      description: "Chance that someone who tests positive really has the condition."
      parameters:
        sensitivity: {type: number, description: "Proportion between 0 and 1"}
        specificity: {type: number, description: "Proportion between 0 and 1"}
        prevalence: {type: number, description: "Proportion between 0 and 1"}
    simulate_outbreak:
      description: "Runs an SIR model and returns the daily course of an epidemic."
      parameters:
        population: {type: integer, description: "Community size"}
        r0: {type: number, description: "Basic reproduction number"}
        days: {type: integer, description: "Days to simulate"}
        initial_infected: {type: integer, default: 1, description: "Cases on day zero"}
        vaccinated_pct: {type: number, optional: true, description: "Percent vaccinated, 0 to 100"}
  dialogues:
    - |
      user: A county of 1.8 million had 412 new cases in 2024. What's the incidence?
      call: epi_incidence_rate(cases=412, population=1800000)
    - |
      user: Express 37 infections among 5,200 patients per thousand.
      call: epi_incidence_rate(cases=37, population=5200, per=1000)
    - |
      user: Prevalence is 2%, and the test is 94% specific and 88% sensitive. What's the PPV?
      call: positive_predictive_value(sensitivity=0.88, specificity=0.94, prevalence=0.02)
    - |
      user: The condition affects 1 in 1,000. If a screen with 99% sensitivity and 99.5% specificity flags me, how likely is it that I have it?
      call: positive_predictive_value(sensitivity=0.99, specificity=0.995, prevalence=0.001)
    - |
      user: Model 120 days of an outbreak with R0 2.4 in a town of 65k.
      call: simulate_outbreak(population=65000, r0=2.4, days=120)
    - |
      user: Five students come back ill to a campus of 14,000 where 72% are vaccinated. With a reproduction number of 6, how do the next eight weeks go?
      call: simulate_outbreak(population=14000, r0=6, days=56, initial_infected=5, vaccinated_pct=72)
    - |
      user: Cases per million, given 96 diagnoses in a nation of 23.5 million?
      call: epi_incidence_rate(cases=96, population=23500000, per=1000000)
    - |
      user: The north, centre and south have 220k, 540k and 90k residents and reported 61, 188 and 45 cases respectively. Rates per 10,000, please.
      call: epi_incidence_rate(cases=61, population=220000, per=10000)
      call: epi_incidence_rate(cases=188, population=540000, per=10000)
      call: epi_incidence_rate(cases=45, population=90000, per=10000)
    - |
      user: Our rapid kit has a sensitivity of 81% and a specificity of 97%. Management wants to use it both in the clinic, where about 25% of those tested are truly infected, and at the airport, where it's nearer 0.4%. How far can a positive result be trusted in each place?
      call: positive_predictive_value(sensitivity=0.81, specificity=0.97, prevalence=0.25)
      call: positive_predictive_value(sensitivity=0.81, specificity=0.97, prevalence=0.004)
    - |
      user: Simulate 200 days for half a million people, crossing R0 values of 1.5 and 3 with vaccine coverage of 30% and 60%.
      call: simulate_outbreak(population=500000, r0=1.5, days=200, vaccinated_pct=30)
      call: simulate_outbreak(population=500000, r0=1.5, days=200, vaccinated_pct=60)
      call: simulate_outbreak(population=500000, r0=3, days=200, vaccinated_pct=30)
      call: simulate_outbreak(population=500000, r0=3, days=200, vaccinated_pct=60)
    - |
      user: Incidence for 130 cases among 48,000 people, then again for 74 cases in the same population.
      call: epi_incidence_rate(cases=130, population=48000)
      call: epi_incidence_rate(cases=74, population=48000)
    - |
      user: 37 of 120 cases and 22 of 240 controls were exposed. What's the odds ratio?
    - |
      user: Trace the contacts of the 5 students who came back ill in the last 14 days.
- topic: signal processing
  tools:
    dsp_design_filter:
      description: "Designs a Butterworth filter and returns its coefficients."
      parameters:
        response: {type: string, enum: ["lowpass", "highpass"], description: "Which frequencies pass"}
        cutoff_hz: {type: number, description: "Corner frequency in Hz"}
        sample_rate_hz: {type: integer, description: "Sampling rate in Hz"}
        order: {type: integer, optional: true, description: "Filter order, 4 by default"}
    dsp_spectrum:
      description: "Shows which frequencies a recording contains, using an FFT."
      parameters:
        file: {type: string, description: "The recording's file name"}
        fft_size: {type: integer, default: 1024, description: "Points per transform"}
        window: {type: string, enum: ["hann", "hamming", "blackman", "rectangular"], optional: true, description: "Window function; hann if omitted"}
    generate_tone:
      description: "Synthesise a periodic test signal."
      parameters:
        frequency: {type: number, description: "Hz"}
        duration: {type: number, description: "Seconds"}
        shape: {type: string, enum: ["sine", "square", "triangle", "sawtooth"], default: "sine", description: "Waveform"}
        level_db: {type: number, optional: true, description: "Level in dBFS, zero or below"}
  dialogues:
    - |
      user: Design a low-pass at 3.4 kHz for audio sampled at 16 kHz.
      call: dsp_design_filter(response="lowpass", cutoff_hz=3400, sample_rate_hz=16000)
    - |
      user: My 12-lead ECG is sampled at 500 Hz. I need a second-order filter that removes everything below 0.5 Hz.
      call: dsp_design_filter(response="highpass", cutoff_hz=0.5, sample_rate_hz=500, order=2)
    - |
      user: What frequencies are in gearbox_07.wav?
      call: dsp_spectrum(file="gearbox_07.wav")
    - |
      user: Blackman-windowed 8192-point FFT of hum.flac
      call: dsp_spectrum(file="hum.flac", fft_size=8192, window="blackman")
    - |
      user: Give me 3 seconds of 432 Hz.
      call: generate_tone(frequency=432, duration=3)
    - |
      user: Make a 250 ms square wave at -18 dBFS and 2.5 kHz.
      call: generate_tone(frequency=2500, duration=0.25, shape="square", level_db=-18)
    - |
      user: To test amplifier number 2, I'd like a one-minute sawtooth at 55 hertz.
      call: generate_tone(frequency=55, duration=60, shape="sawtooth")
    - |
      user: I'm building a digital crossover for a pair of 2-way speakers. The processor runs at 48k and the split should sit at 1800 Hz, so I need a low-pass for the woofer and a matching high-pass for the tweeter, both of order 8.
      call: dsp_design_filter(response="lowpass", cutoff_hz=1800, sample_rate_hz=48000, order=8)
      call: dsp_design_filter(response="highpass", cutoff_hz=1800, sample_rate_hz=48000, order=8)
    - |
      user: Run a 4096-point spectrum on before.wav and do the same for after.wav.
      call: dsp_spectrum(file="before.wav", fft_size=4096)
      call: dsp_spectrum(file="after.wav", fft_size=4096)
    - |
      user: Generate sine tones at 125 Hz, 1 kHz and 8 kHz, each 5 s long at minus 12 dB.
      call: generate_tone(frequency=125, duration=5, shape="sine", level_db=-12)
      call: generate_tone(frequency=1000, duration=5, shape="sine", level_db=-12)
      call: generate_tone(frequency=8000, duration=5, shape="sine", level_db=-12)
    - |
      user: Analyse the spectrum of bell.aiff with a Hamming window and again with a rectangular one.
      call: dsp_spectrum(file="bell.aiff", window="hamming")
      call: dsp_spectrum(file="bell.aiff", window="rectangular")
    - |
      user: Resample gearbox_07.wav from 48 kHz to 16 kHz.
    - |
      user: Cut the first 3 seconds off hum.flac.
- topic: computer systems
  tools:
    transfer_time:
      description: "How long a file takes to move over a network link."
      parameters:
        size: {type: number, description: "Amount of data"}
        size_unit: {type: string, enum: ["MB", "GB", "TB"], description: "Unit of the size"}
        link_mbps: {type: number, description: "Link speed in megabits per second"}
        overhead: {type: number, optional: true, description: "Protocol overhead as a fraction. Default 0."}
    raid_usable_capacity:
      description: "Calculates the space left for data in a disk array after redundancy."
      parameters:
        level: {type: integer, enum: [0, 1, 5, 6, 10], description: "RAID level"}
        disks: {type: integer, description: "Drives in the array"}
        disk_tb: {type: number, description: "Size of each in terabytes"}
    perf_amdahl_speedup:
      description: "Predicts how much faster a program runs on several cores when only part of it is parallel."
      parameters:
        parallel_percent: {type: number, description: "Share of the work that is parallel, from 0 to 100"}
        cores: {type: integer, description: "Number of cores"}
  dialogues:
    - |
      user: On a 75 Mbps line, how long is a 62 GB download?
      call: transfer_time(size=62, size_unit="GB", link_mbps=75)
    - |
      user: We're copying 3.5 terabytes to site 2 over a 10 gigabit link with 6% overhead. When will it finish?
      call: transfer_time(size=3.5, size_unit="TB", link_mbps=10000, overhead=0.06)
    - |
      user: Usable space from eight 14 TB drives in RAID 6?
      call: raid_usable_capacity(level=6, disks=8, disk_tb=14)
    - |
      user: My 12-bay NAS has just 4 SSDs of 960 GB in it. What do I get with RAID 10?
      call: raid_usable_capacity(level=10, disks=4, disk_tb=0.96)
    - |
      user: What speedup do 24 cores give if 85% of the job parallelises?
      call: perf_amdahl_speedup(parallel_percent=85, cores=24)
    - |
      user: Amdahl's law with N = 128 and a parallel fraction of 0.97
      call: perf_amdahl_speedup(parallel_percent=97, cores=128)
    - |
      user: Time to send 40 megabytes through a 512 kbps satellite modem?
      call: transfer_time(size=40, size_unit="MB", link_mbps=0.512)
    - |
      user: Six 8 TB disks: capacity under RAID 0, 5 and 10?
      call: raid_usable_capacity(level=0, disks=6, disk_tb=8)
      call: raid_usable_capacity(level=5, disks=6, disk_tb=8)
      call: raid_usable_capacity(level=10, disks=6, disk_tb=8)
    - |
      user: The profiler says our renderer is 70% parallel, and a rewrite that would take about 3 months could lift that to 92%. We might buy 16-core or 64-core machines next year. Give me the expected speedup for both versions on both machines.
      call: perf_amdahl_speedup(parallel_percent=70, cores=16)
      call: perf_amdahl_speedup(parallel_percent=70, cores=64)
      call: perf_amdahl_speedup(parallel_percent=92, cores=16)
      call: perf_amdahl_speedup(parallel_percent=92, cores=64)
    - |
      user: Upload times at 40 Mbps for an 850 MB clip and a 19 GB master, allowing 10% overhead.
      call: transfer_time(size=850, size_unit="MB", link_mbps=40, overhead=0.1)
      call: transfer_time(size=19, size_unit="GB", link_mbps=40, overhead=0.1)
    - |
      user: How much will five 4 TB drives hold in RAID 5, and how long will my 9 TB of photos take to copy there at 940 Mbps?
      call: raid_usable_capacity(level=5, disks=5, disk_tb=4)
      call: transfer_time(size=9, size_unit="TB", link_mbps=940)
    - |
      user: How many watts do eight 14 TB drives in RAID 6 draw?
    - |
      user: How small will my 62 GB folder get if I zip it on 24 cores?
- topic: earth science
  tools:
    radiometric_age:
      description: "Dates a sample from how much of a radioactive isotope is left in it."
      parameters:
        remaining_fraction: {type: number, description: "Share of the parent isotope left, 0 to 1"}
        half_life_years: {type: number, optional: true, description: "Half-life in years. If omitted, that of carbon-14 is used."}
    seismic_search_events:
      description: "Lists recorded earthquakes in a region between two dates."
      parameters:
        region: {type: string, description: "Country or area"}
        start: {type: string, description: "First day, as YYYY-MM-DD"}
        end: {type: string, description: "Last day, as YYYY-MM-DD"}
        min_magnitude: {type: number, optional: true, description: "Smallest magnitude to include"}
        max_depth_km: {type: number, optional: true, description: "Greatest focal depth"}
    classify_soil:
      description: "Names the texture class of a soil from its particle sizes."
      parameters:
        sand: {type: integer, description: "Percent sand, as a whole number"}
        silt: {type: integer, description: "Percent silt, as a whole number"}
        clay: {type: integer, description: "Percent clay, as a whole number"}
  dialogues:
    - |
      user: Charcoal from trench 6 retains 31% of its carbon-14. How old is it?
      call: radiometric_age(remaining_fraction=0.31)
    - |
      user: With a half-life of 1.25 billion years and 84.5% of the potassium-40 left, date this basalt.
      call: radiometric_age(remaining_fraction=0.845, half_life_years=1250000000)
    - |
      user: Only an eighth of the parent isotope remains, and its half-life is 7.04e8 years. Age?
      call: radiometric_age(remaining_fraction=0.125, half_life_years=7.04e8)
    - |
      user: List the earthquakes in Iceland from 10 to 24 November 2023.
      call: seismic_search_events(region="Iceland", start="2023-11-10", end="2023-11-24")
    - |
      user: Any tremors of magnitude 5.5 and up, no deeper than 70 km, in Peru during 2019?
      call: seismic_search_events(region="Peru", start="2019-01-01", end="2019-12-31", min_magnitude=5.5, max_depth_km=70)
    - |
      user: What soil is 28% clay, 17% sand and 55% silt?
      call: classify_soil(sand=17, silt=55, clay=28)
    - |
      user: My jar test on earth from 30 cm down gave proportions of 0.2 silt, 0.7 sand and 0.1 clay. What texture is that?
      call: classify_soil(sand=70, silt=20, clay=10)
    - |
      user: Radiocarbon ages for three bones with 72%, 44% and 9% remaining.
      call: radiometric_age(remaining_fraction=0.72)
      call: radiometric_age(remaining_fraction=0.44)
      call: radiometric_age(remaining_fraction=0.09)
    - |
      user: Quakes of at least magnitude 4 in April 2022 for Greece, and the same for Taiwan.
      call: seismic_search_events(region="Greece", start="2022-04-01", end="2022-04-30", min_magnitude=4)
      call: seismic_search_events(region="Taiwan", start="2022-04-01", end="2022-04-30", min_magnitude=4)
    - |
      user: The lab results are back for the 2 fields we're thinking of renting. Both turn out to be 40% silt, but the top field has 45% sand and 15% clay, while the one by the river has 12% sand and 48% clay. What would you call each soil?
      call: classify_soil(sand=45, silt=40, clay=15)
      call: classify_soil(sand=12, silt=40, clay=48)
    - |
      user: Two zircons keep 0.93 and 0.66 of their uranium, half-life 4.47 x 10^9 years. Date both.
      call: radiometric_age(remaining_fraction=0.93, half_life_years=4.47e9)
      call: radiometric_age(remaining_fraction=0.66, half_life_years=4.47e9)
    - |
      user: How many joules does a magnitude 5.5 earthquake at 70 km depth release?
    - |
      user: How much lime per hectare will raise a 28% clay soil from pH 5.2 to 6.5?
- topic: economics
  tools:
    econ_price_elasticity:
      description: "Measures how sensitive demand is to price, from two observations."
      parameters:
        old_price: {type: number, description: "Price before"}
        new_price: {type: number, description: "Price after"}
        old_quantity: {type: number, description: "Quantity before"}
        new_quantity: {type: number, description: "Quantity after"}
        midpoint: {type: boolean, optional: true, description: "Use the midpoint (arc) method. Default false."}
    market_equilibrium:
      description: "Finds where a supply curve meets a demand curve."
      parameters:
        demand: {type: string, description: "Quantity demanded as a Python expression in p, e.g. 100 - 2*p"}
        supply: {type: string, description: "Quantity supplied as a Python expression in p"}
        unit_tax: {type: number, default: 0, description: "Tax per unit; negative for a subsidy"}
    gini_coefficient:
      description: "Inequality of a set of incomes, on a scale from 0 to 1."
      parameters:
        incomes: {type: array, items: {type: number}, description: "One income per person or household"}
  dialogues:
    - |
      user: When the toll rose from 4 to 5, crossings fell from 22k to 19.5k. Elasticity?
      call: econ_price_elasticity(old_price=4, new_price=5, old_quantity=22000, new_quantity=19500)
    - |
      user: We now have 1.4 million subscribers at 7.99, up from 1.1 million at 9.99. Get the arc elasticity.
      call: econ_price_elasticity(old_price=9.99, new_price=7.99, old_quantity=1100000, new_quantity=1400000, midpoint=true)
    - |
      user: Qd = 480 - 6p and Qs = 4p - 20. Where does the market clear?
      call: market_equilibrium(demand="480 - 6*p", supply="4*p - 20")
    - |
      user: Supply is 0.5p^2 and demand is 900/p. Find the equilibrium with a tax of 2 per unit.
      call: market_equilibrium(demand="900/p", supply="0.5*p**2", unit_tax=2)
    - |
      user: With a subsidy of 3 a unit, what's the equilibrium for demand 75 - p and supply 10 + 2p?
      call: market_equilibrium(demand="75 - p", supply="10 + 2*p", unit_tax=-3)
    - |
      user: Gini for 5 households on 18k, 26k, 41k, 67k and 1.2 million
      call: gini_coefficient(incomes=[18000, 26000, 41000, 67000, 1200000])
    - |
      user: Three of our crew earn 520 a week and the skipper gets 2,100. How unequal is that?
      call: gini_coefficient(incomes=[520, 520, 520, 2100])
    - |
      user: In January the museum raised admission from 12 to 15 for everybody. Weekday visits slid from 3,400 to 2,600, but weekend visits only went from 5,100 to 4,850. The director wants an elasticity for each group, using the midpoint method.
      call: econ_price_elasticity(old_price=12, new_price=15, old_quantity=3400, new_quantity=2600, midpoint=true)
      call: econ_price_elasticity(old_price=12, new_price=15, old_quantity=5100, new_quantity=4850, midpoint=true)
    - |
      user: Demand is 300 - 5p and supply is 7p. Solve the market with unit taxes of 1, 4 and 10.
      call: market_equilibrium(demand="300 - 5*p", supply="7*p", unit_tax=1)
      call: market_equilibrium(demand="300 - 5*p", supply="7*p", unit_tax=4)
      call: market_equilibrium(demand="300 - 5*p", supply="7*p", unit_tax=10)
    - |
      user: Compare the Gini before tax (9, 24, 50, 140) and after (17, 27, 44, 98).
      call: gini_coefficient(incomes=[9, 24, 50, 140])
      call: gini_coefficient(incomes=[17, 27, 44, 98])
    - |
      user: Supply stays at 3p + 15 while demand shifts from 200 - 2p to 260 - 2p. Give the old and new equilibria.
      call: market_equilibrium(demand="200 - 2*p", supply="3*p + 15")
      call: market_equilibrium(demand="260 - 2*p", supply="3*p + 15")
    - |
      user: What's the unemployment rate if 1.1 million of a 1.4 million labour force have jobs?
    - |
      user: How much income tax is due on earnings of 18k, 41k and 67k?
- topic: rotating machinery
  tools:
    gear_output_speed:
      description: "Speed of the driven wheel in a pair of meshing gears or chain sprockets."
      parameters:
        input_rpm: {type: number, description: "Speed of the driver"}
        driver_teeth: {type: integer, description: "Teeth on the driver"}
        driven_teeth: {type: integer, description: "Teeth on the driven wheel"}
    bearing_life:
      description: "Returns the L10 fatigue life of a rolling bearing in hours. Not for plain bushes."
      parameters:
        rating_kn: {type: number, description: "Dynamic load rating C in kN"}
        load_kn: {type: number, description: "Applied load P in kN"}
        rpm: {type: number, description: "Shaft speed"}
        element: {type: string, enum: ["ball", "roller"], optional: true, description: "Rolling element. Ball is assumed."}
    cnc_spindle_speed:
      description: "Recommends the rpm for machining a material with a cutter of a given size."
      parameters:
        material: {type: string, description: "The workpiece material"}
        tool_diameter: {type: number, description: "Cutter or drill diameter"}
        unit: {type: string, enum: ["mm", "inch"], description: "Unit of the diameter"}
        carbide: {type: boolean, default: false, description: "True for carbide, false for high-speed steel"}
  dialogues:
    - |
      user: An 18-tooth pinion at 1450 rpm drives a 63-tooth gear. How fast does that turn?
      call: gear_output_speed(input_rpm=1450, driver_teeth=18, driven_teeth=63)
    - |
      user: My 27 inch wheel has a 16T sprocket, pulled by a 44T chainring that I pedal at 85 rpm. Wheel rpm?
      call: gear_output_speed(input_rpm=85, driver_teeth=44, driven_teeth=16)
    - |
      user: L10 life at 3k rpm with P = 2.2 kN and C = 19.5 kN
      call: bearing_life(rating_kn=19.5, load_kn=2.2, rpm=3000)
    - |
      user: Conveyor 4 has a roller bearing carrying 8,500 N at 240 rpm, rated at 72 kN. How long should it last?
      call: bearing_life(rating_kn=72, load_kn=8.5, rpm=240, element="roller")
    - |
      user: What rpm for a 6.5 mm drill in brass?
      call: cnc_spindle_speed(material="brass", tool_diameter=6.5, unit="mm")
    - |
      user: I'm milling titanium with a 4-flute, 3/8 inch carbide end mill. How fast should I spin it?
      call: cnc_spindle_speed(material="titanium", tool_diameter=0.375, unit="inch", carbide=true)
    - |
      user: Spindle setting for cast iron with a half-inch HSS cutter, please.
      call: cnc_spindle_speed(material="cast iron", tool_diameter=0.5, unit="inch", carbide=false)
    - |
      user: The motor runs at 2850 rpm with a 20-tooth gear. Output speeds with driven gears of 35, 50 and 90 teeth?
      call: gear_output_speed(input_rpm=2850, driver_teeth=20, driven_teeth=35)
      call: gear_output_speed(input_rpm=2850, driver_teeth=20, driven_teeth=50)
      call: gear_output_speed(input_rpm=2850, driver_teeth=20, driven_teeth=90)
    - |
      user: The fan bearing has failed 3 times this year and I'm choosing a replacement. It sees 4.8 kN at 960 rpm. The catalogue offers a ball bearing rated at 31 kN and a roller bearing rated at 46 kN in the same housing. What life would each give?
      call: bearing_life(rating_kn=31, load_kn=4.8, rpm=960, element="ball")
      call: bearing_life(rating_kn=46, load_kn=4.8, rpm=960, element="roller")
    - |
      user: Spindle speeds for 3 mm and 12 mm carbide cutters in both acrylic and stainless steel.
      call: cnc_spindle_speed(material="acrylic", tool_diameter=3, unit="mm", carbide=true)
      call: cnc_spindle_speed(material="acrylic", tool_diameter=12, unit="mm", carbide=true)
      call: cnc_spindle_speed(material="stainless steel", tool_diameter=3, unit="mm", carbide=true)
      call: cnc_spindle_speed(material="stainless steel", tool_diameter=12, unit="mm", carbide=true)
    - |
      user: A 25 kN rated bearing may run at 500 or 1800 rpm, under 6 and 3 kN respectively. Hours of life in each duty?
      call: bearing_life(rating_kn=25, load_kn=6, rpm=500)
      call: bearing_life(rating_kn=25, load_kn=3, rpm=1800)
    - |
      user: What's the bending stress in the teeth of an 18-tooth pinion carrying 2.2 kN at 1450 rpm?
    - |
      user: Which grease suits a roller bearing under 8.5 kN at 240 rpm?
