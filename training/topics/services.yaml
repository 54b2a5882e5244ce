# Model-written and model-labelled. Every figure and private person is made up; public places, works and historical figures are real.
- topic: air travel
  tools:
    flights_search:
      description: "Search for flights between two cities on a given day."
      parameters:
        origin: {type: string, description: "The city of departure"}
        destination: {type: string, description: "The city of arrival"}
        date: {type: string, description: "Day of travel, as YYYY-MM-DD"}
        cabin: {type: string, enum: ["economy", "premium_economy", "business", "first"], optional: true, description: "Cabin class. Default is economy."}
        nonstop: {type: boolean, optional: true, description: "Only flights without a stop. Default is false."}
    add_baggage:
      description: "Adds checked bags to an existing airline booking."
      parameters:
        booking_ref: {type: string, description: "The booking reference"}
        bags: {type: integer, description: "How many bags to add"}
        weight_kg: {type: number, optional: true, description: "Weight of each bag in kilograms, 23 if not given"}
    airport_lounges:
      description: "List the lounges at an airport, optionally only those with certain facilities."
      parameters:
        airport: {type: string, description: "Three-letter IATA code of the airport"}
        facilities: {type: array, items: {type: string, enum: ["showers", "beds", "bar", "play_area"]}, optional: true, description: "Facilities that the lounge must have"}
  dialogues:
    - |
      user: I need to get to Buenos Aires from Madrid on 9 March 2026, with no layovers.
      call: flights_search(origin="Madrid", destination="Buenos Aires", date="2026-03-09", nonstop=true)
    - |
      user: My cousin is getting married in Nairobi. What can I fly out of Amsterdam on July 21st, 2025?
      call: flights_search(origin="Amsterdam", destination="Nairobi", date="2025-07-21")
    - |
      user: Premium economy, Perth to Kuala Lumpur, 2 November 2026
      call: flights_search(origin="Perth", destination="Kuala Lumpur", date="2026-11-02", cabin="premium_economy")
    - |
      user: Put two more suitcases on booking QX7L2P, please.
      call: add_baggage(booking_ref="QX7L2P", bags=2)
    - |
      user: I bought too many books on my 10-day trip and have to check one extra bag of 27.5 kg. The reference is HN44RD.
      call: add_baggage(booking_ref="HN44RD", bags=1, weight_kg=27.5)
    - |
      user: Is there a lounge at Heathrow where I can shower and get a bed?
      call: airport_lounges(airport="LHR", facilities=["showers", "beds"])
    - |
      user: Six hours to kill at DOH. Which lounges are there?
      call: airport_lounges(airport="DOH")
    - |
      user: Look for business class flights from Oslo to Lisbon and to Porto on 14 May 2026.
      call: flights_search(origin="Oslo", destination="Lisbon", date="2026-05-14", cabin="business")
      call: flights_search(origin="Oslo", destination="Porto", date="2026-05-14", cabin="business")
    - |
      user: Our team is split between Denver and Salt Lake City, and everybody has to reach Atlanta for the annual meeting. We haven't settled on whether to travel on April 6 or April 7, 2026. Could you check direct flights from each city on both days?
      call: flights_search(origin="Denver", destination="Atlanta", date="2026-04-06", nonstop=true)
      call: flights_search(origin="Denver", destination="Atlanta", date="2026-04-07", nonstop=true)
      call: flights_search(origin="Salt Lake City", destination="Atlanta", date="2026-04-06", nonstop=true)
      call: flights_search(origin="Salt Lake City", destination="Atlanta", date="2026-04-07", nonstop=true)
    - |
      user: Add 1 and 3 bags to bookings TT90KA and BV12MS respectively.
      call: add_baggage(booking_ref="TT90KA", bags=1)
      call: add_baggage(booking_ref="BV12MS", bags=3)
    - |
      user: Find a flight from Singapore to Hanoi for 30 January 2026. Also, which lounges at SIN have a play area?
      call: flights_search(origin="Singapore", destination="Hanoi", date="2026-01-30")
      call: airport_lounges(airport="SIN", facilities=["play_area"])
    - |
      user: Move me to a window seat on booking QX7L2P.
    - |
      user: How long is the security queue at LHR right now?
- topic: hotels
  tools:
    hotel_reserve:
      description: "Reserve a room at a named hotel."
      parameters:
        hotel_name: {type: string, description: "Name of the hotel"}
        check_in: {type: string, description: "Arrival date in the format MM/DD/YYYY"}
        nights: {type: integer, description: "Length of the stay in nights"}
        room: {type: string, enum: ["single", "double", "twin", "suite"], default: "double", description: "Kind of room"}
        breakfast: {type: boolean, default: false, description: "Whether breakfast is included"}
    hotel_discover:
      description: "Finds hotels in a city that match a star rating and a list of amenities. Use it when the traveller has not chosen a hotel yet."
      parameters:
        location: {type: string, description: "City and state, in the form 'City, ST', e.g. Dayton, OH"}
        min_stars: {type: integer, minimum: 1, maximum: 5, optional: true, description: "Lowest acceptable star rating"}
        amenities: {type: array, items: {type: string, enum: ["pool", "gym", "spa", "parking", "wifi"]}, optional: true, description: "Required amenities"}
    cancel_stay:
      description: "Cancel a hotel reservation by its confirmation number."
      parameters:
        confirmation: {type: string, description: "Confirmation number"}
        refund_to: {type: string, enum: ["card", "points", "voucher"], optional: true, description: "Where the refund goes. Defaults to card."}
  dialogues:
    - |
      user: Book three nights in a suite at Harbor Lantern Inn, arriving June 4, 2026.
      call: hotel_reserve(hotel_name="Harbor Lantern Inn", check_in="06/04/2026", nights=3, room="suite")
    - |
      user: I'd like a week at Villa Serrana with breakfast, from 18 September 2025. It's our 20th anniversary.
      call: hotel_reserve(hotel_name="Villa Serrana", check_in="09/18/2025", nights=7, breakfast=true)
    - |
      user: Where can I stay in Savannah, Georgia that has a pool and parking?
      call: hotel_discover(location="Savannah, GA", amenities=["pool", "parking"])
    - |
      user: Four stars or better in Seattle, please.
      call: hotel_discover(location="Seattle, WA", min_stars=4)
    - |
      user: Show me some hotels in Santa Fe, New Mexico.
      call: hotel_discover(location="Santa Fe, NM")
    - |
      user: The conference is off, so drop hotel reservation C-771204.
      call: cancel_stay(confirmation="C-771204")
    - |
      user: I'll take the money back as loyalty points. Please cancel my room, confirmation 5590AB.
      call: cancel_stay(confirmation="5590AB", refund_to="points")
    - |
      user: Find hotels with a gym and at least 3 stars in Boston, in Miami and in Chicago.
      call: hotel_discover(location="Boston, MA", min_stars=3, amenities=["gym"])
      call: hotel_discover(location="Miami, FL", min_stars=3, amenities=["gym"])
      call: hotel_discover(location="Chicago, IL", min_stars=3, amenities=["gym"])
    - |
      user: I'm driving up the coast on my own next spring and have finally picked my stops. I'll spend 2 nights at Cypress Point Lodge from March 10, 2026, and then 4 nights at Old Cannery Hotel from March 12, 2026. A single room is fine at both. Can you book them?
      call: hotel_reserve(hotel_name="Cypress Point Lodge", check_in="03/10/2026", nights=2, room="single")
      call: hotel_reserve(hotel_name="Old Cannery Hotel", check_in="03/12/2026", nights=4, room="single")
    - |
      user: Cancel stays H2210 and H2214, and give me vouchers for both.
      call: cancel_stay(confirmation="H2210", refund_to="voucher")
      call: cancel_stay(confirmation="H2214", refund_to="voucher")
    - |
      user: Cancel confirmation K-3318 and book me a twin at Maple Court for one night on December 1, 2025 instead.
      call: cancel_stay(confirmation="K-3318")
      call: hotel_reserve(hotel_name="Maple Court", check_in="12/01/2025", nights=1, room="twin")
    - |
      user: Did anyone hand in a phone charger at Harbor Lantern Inn on June 7, 2026?
    - |
      user: Email me the invoice for hotel confirmation C-771204.
- topic: restaurants
  tools:
    findEateries:
      description: "Locate restaurants serving a cuisine in a neighbourhood or town."
      parameters:
        area: {type: string, description: "Neighbourhood or town"}
        cuisine: {type: string, description: "Style of cooking, e.g. Greek"}
        min_rating: {type: number, optional: true, description: "Minimum diner rating out of 5"}
        open_now: {type: boolean, optional: true, description: "Keep only places that are open at this moment (default false)"}
    bookTable:
      description: "Books a table at a restaurant for today."
      parameters:
        restaurant: {type: string, description: "The restaurant's name"}
        party_size: {type: integer, description: "Number of diners"}
        time: {type: string, description: "24-hour time, HH:MM"}
        outdoor: {type: boolean, default: false, description: "Ask for a table outside"}
    getMenu:
      description: "Get the dishes that one restaurant serves."
      parameters:
        restaurant: {type: string, description: "The restaurant's name"}
        meal: {type: string, enum: ["breakfast", "lunch", "dinner"], optional: true, description: "Which menu. All of them by default."}
        diets: {type: array, items: {type: string, enum: ["vegan", "vegetarian", "gluten_free", "halal", "nut_free"]}, optional: true, description: "Dietary needs the dishes must meet"}
  dialogues:
    - |
      user: I'm starving. Any Ethiopian places still open in Shepherd's Bush?
      call: findEateries(area="Shepherd's Bush", cuisine="Ethiopian", open_now=true)
    - |
      user: Rated 4.3 or higher, Korean, around Long Island City.
      call: findEateries(area="Long Island City", cuisine="Korean", min_rating=4.3)
    - |
      user: Get us a table for six at The Copper Ladle at half past seven this evening.
      call: bookTable(restaurant="The Copper Ladle", party_size=6, time="19:30")
    - |
      user: My wife and I want to eat on the terrace at Casa Mirabel at 1 pm. Can you reserve?
      call: bookTable(restaurant="Casa Mirabel", party_size=2, time="13:00", outdoor=true)
    - |
      user: What does Fig & Thistle serve?
      call: getMenu(restaurant="Fig & Thistle")
    - |
      user: Which dinner dishes at Blue Heron Grill are both vegan and gluten free?
      call: getMenu(restaurant="Blue Heron Grill", meal="dinner", diets=["vegan", "gluten_free"])
    - |
      user: My son, who is 8, is allergic to nuts. What can he order at Little Saigon Kitchen?
      call: getMenu(restaurant="Little Saigon Kitchen", diets=["nut_free"])
    - |
      user: We can't decide between Thai and Lebanese, or between Camden and Islington. Search every combination, nothing rated under 4.
      call: findEateries(area="Camden", cuisine="Thai", min_rating=4)
      call: findEateries(area="Islington", cuisine="Thai", min_rating=4)
      call: findEateries(area="Camden", cuisine="Lebanese", min_rating=4)
      call: findEateries(area="Islington", cuisine="Lebanese", min_rating=4)
    - |
      user: Show me the lunch menus of Osteria Nove and The Salt Cellar.
      call: getMenu(restaurant="Osteria Nove", meal="lunch")
      call: getMenu(restaurant="The Salt Cellar", meal="lunch")
    - |
      user: I have three clients in town today and I'm looking after them all day, so there will be 4 of us. Please book Juniper Room for 12:15 pm, and, once the meetings are over, Anchor and Vine for 8 pm.
      call: bookTable(restaurant="Juniper Room", party_size=4, time="12:15")
      call: bookTable(restaurant="Anchor and Vine", party_size=4, time="20:00")
    - |
      user: Reserve Golden Tandoor for 5 people at 6:45 pm, and also show me their halal dishes.
      call: bookTable(restaurant="Golden Tandoor", party_size=5, time="18:45")
      call: getMenu(restaurant="Golden Tandoor", diets=["halal"])
    - |
      user: What did the health inspector find at The Copper Ladle last year?
    - |
      user: Is Casa Mirabel hiring waiters?
- topic: recipes
  tools:
    recipe_lookup:
      description: "Fetch the recipe for a named dish."
      parameters:
        dish: {type: string, description: "The dish"}
        servings: {type: integer, optional: true, description: "Number of portions. Default 4."}
        with_photos: {type: boolean, optional: true, description: "Include a picture of every step. Default false."}
    cook_from_pantry:
      description: "Suggests things to cook from ingredients that the user already has. Not for a dish they have already chosen."
      parameters:
        ingredients: {type: array, items: {type: string}, description: "The ingredients at hand"}
        max_minutes: {type: integer, optional: true, description: "Longest cooking time, in minutes"}
        course: {type: string, enum: ["starter", "main", "dessert"], optional: true, description: "The course wanted"}
    ingredient_swap:
      description: "Give a replacement for an ingredient, with the quantity to use."
      parameters:
        ingredient: {type: string, description: "What is to be replaced"}
        amount: {type: number, optional: true, description: "Quantity that the recipe calls for"}
        unit: {type: string, enum: ["g", "ml", "cup", "tbsp", "tsp"], optional: true, description: "Unit of the quantity"}
  dialogues:
    - |
      user: How do I make mushroom stroganoff?
      call: recipe_lookup(dish="mushroom stroganoff")
    - |
      user: A dozen people are coming on Saturday and I promised them chicken pot pie. I need a recipe with pictures of the steps.
      call: recipe_lookup(dish="chicken pot pie", servings=12, with_photos=true)
    - |
      user: All I've got is eggs, spinach and feta cheese. Ideas?
      call: cook_from_pantry(ingredients=["eggs", "spinach", "feta cheese"])
    - |
      user: What dessert can I make in under half an hour with pears, oats and brown sugar?
      call: cook_from_pantry(ingredients=["pears", "oats", "brown sugar"], max_minutes=30, course="dessert")
    - |
      user: What can I use in place of three quarters of a cup of buttermilk?
      call: ingredient_swap(ingredient="buttermilk", amount=0.75, unit="cup")
    - |
      user: The oven's already at 180 and I've run out of cream of tartar. What works instead?
      call: ingredient_swap(ingredient="cream of tartar")
    - |
      user: Recipe for French onion soup, just for one.
      call: recipe_lookup(dish="French onion soup", servings=1)
    - |
      user: Get me recipes for gazpacho, seafood paella and lemon tart, each for 8.
      call: recipe_lookup(dish="gazpacho", servings=8)
      call: recipe_lookup(dish="seafood paella", servings=8)
      call: recipe_lookup(dish="lemon tart", servings=8)
    - |
      user: I need stand-ins for tamarind paste and fish sauce, 2 tablespoons and 1.5 teaspoons respectively.
      call: ingredient_swap(ingredient="tamarind paste", amount=2, unit="tbsp")
      call: ingredient_swap(ingredient="fish sauce", amount=1.5, unit="tsp")
    - |
      user: We're going away on Friday and I want to empty the fridge first. Suggest a starter that uses leeks and potatoes, and then a main that uses salmon, rice and peas. Neither should take over 45 minutes, since I still have to pack.
      call: cook_from_pantry(ingredients=["leeks", "potatoes"], max_minutes=45, course="starter")
      call: cook_from_pantry(ingredients=["salmon", "rice", "peas"], max_minutes=45, course="main")
    - |
      user: Pull up a carrot cake recipe, and tell me what could replace walnuts.
      call: recipe_lookup(dish="carrot cake")
      call: ingredient_swap(ingredient="walnuts")
    - |
      user: Who invented beef stroganoff, and when?
    - |
      user: How many days will buttermilk keep once it's been opened?
- topic: nutrition
  tools:
    nutrients_in_food:
      description: "Nutrient content of a food."
      parameters:
        food: {type: string, description: "Name of the food"}
        grams: {type: number, default: 100, description: "Portion weight in grams"}
        nutrients: {type: array, items: {type: string, enum: ["calories", "protein", "fat", "fibre", "sugar", "iron"]}, optional: true, description: "Which nutrients to report; all when left out"}
    daily_energy_need:
      description: "Estimate how many calories a person needs per day from their body measurements and way of life."
      parameters:
        person: {type: object, properties: {age: {type: integer, description: "Years"}, weight_kg: {type: number}, height_cm: {type: number}}, required: ["age", "weight_kg", "height_cm"], description: "The person's measurements"}
        activity: {type: string, enum: ["sedentary", "moderate", "very_active"], description: "How active they are"}
        goal: {type: string, enum: ["lose", "maintain", "gain"], optional: true, description: "Weight goal, maintain by default"}
    diary_log_meal:
      description: "Records what the user ate in their food diary."
      parameters:
        items: {type: array, items: {type: string}, description: "The foods eaten"}
        meal: {type: string, enum: ["breakfast", "lunch", "dinner", "snack"], description: "Which meal it was"}
  dialogues:
    - |
      user: How much protein and iron is in 150 g of red lentils?
      call: nutrients_in_food(food="red lentils", grams=150, nutrients=["protein", "iron"])
    - |
      user: Give me the full nutritional breakdown of Greek yogurt.
      call: nutrients_in_food(food="Greek yogurt")
    - |
      user: I just got through half a kilo of cherries while watching TV. How much sugar was that?
      call: nutrients_in_food(food="cherries", grams=500, nutrients=["sugar"])
    - |
      user: I'm 172 cm, 81.5 kg and 44, I sit all day, and I want to slim down. What should my daily calories be?
      call: daily_energy_need(person={"age": 44, "weight_kg": 81.5, "height_cm": 172}, activity="sedentary", goal="lose")
    - |
      user: Daily energy requirement for a very active 19-year-old who weighs 68 kg and stands 1.83 m tall?
      call: daily_energy_need(person={"age": 19, "weight_kg": 68, "height_cm": 183}, activity="very_active")
    - |
      user: Note down that I had porridge, blueberries and black coffee for breakfast.
      call: diary_log_meal(items=["porridge", "blueberries", "black coffee"], meal="breakfast")
    - |
      user: Snacked on salted almonds between two meetings. Put it in my diary.
      call: diary_log_meal(items=["salted almonds"], meal="snack")
    - |
      user: Compare the fibre in 80 grams each of brown rice, quinoa and pearl barley.
      call: nutrients_in_food(food="brown rice", grams=80, nutrients=["fibre"])
      call: nutrients_in_food(food="quinoa", grams=80, nutrients=["fibre"])
      call: nutrients_in_food(food="pearl barley", grams=80, nutrients=["fibre"])
    - |
      user: Log tomato soup and rye bread for lunch, and grilled trout for dinner.
      call: diary_log_meal(items=["tomato soup", "rye bread"], meal="lunch")
      call: diary_log_meal(items=["grilled trout"], meal="dinner")
    - |
      user: My brother and I have started cooking together and want to get the portions right, as we'd both like to put on weight. He is 31, 74 kg and 180 cm; I'm 27, 59 kg and 168 cm. We're both moderately active. How many calories a day does each of us need?
      call: daily_energy_need(person={"age": 31, "weight_kg": 74, "height_cm": 180}, activity="moderate", goal="gain")
      call: daily_energy_need(person={"age": 27, "weight_kg": 59, "height_cm": 168}, activity="moderate", goal="gain")
    - |
      user: Calories and fat in 30 g of cheddar? And in 55 g?
      call: nutrients_in_food(food="cheddar", grams=30, nutrients=["calories", "fat"])
      call: nutrients_in_food(food="cheddar", grams=55, nutrients=["calories", "fat"])
    - |
      user: Which country grows the most red lentils?
    - |
      user: Find me a registered dietitian who does video appointments.
- topic: fitness
  tools:
    workout_plan_create:
      description: "Builds a weekly exercise programme for a training goal."
      parameters:
        goal: {type: string, enum: ["strength", "endurance", "flexibility", "weight_loss"], description: "What the programme is for"}
        days_per_week: {type: integer, description: "Training days in a week"}
        level: {type: string, enum: ["beginner", "intermediate", "advanced"], optional: true, description: "Experience. The default is intermediate."}
        equipment: {type: array, items: {type: string}, optional: true, description: "Equipment available"}
    calories_burned:
      description: "Work out the energy spent in a session of exercise."
      parameters:
        activity: {type: string, description: "The exercise, e.g. rowing"}
        minutes: {type: integer, description: "Duration in minutes"}
        weight_kg: {type: number, description: "Body weight in kilograms"}
    gym_class_signup:
      description: "Sign the member up for a group class at their gym."
      parameters:
        class_name: {type: string, description: "Title of the class"}
        weekday: {type: string, enum: ["mon", "tue", "wed", "thu", "fri", "sat", "sun"], description: "Day of the class"}
        recurring: {type: boolean, default: false, description: "Repeat the booking each week"}
  dialogues:
    - |
      user: I've never trained before and want to get stronger. Three days a week is what I can manage.
      call: workout_plan_create(goal="strength", days_per_week=3, level="beginner")
    - |
      user: I own kettlebells and resistance bands. Make me a 5-day-a-week plan for losing weight.
      call: workout_plan_create(goal="weight_loss", days_per_week=5, equipment=["kettlebells", "resistance bands"])
    - |
      user: At 63 kg, what do I burn in an hour and a half of cycling?
      call: calories_burned(activity="cycling", minutes=90, weight_kg=63)
    - |
      user: Did 25 minutes of jump rope at 6 this morning. I'm 38 years old and weigh 77.2 kg. How many calories was that?
      call: calories_burned(activity="jump rope", minutes=25, weight_kg=77.2)
    - |
      user: Put me down for Sunrise Power Yoga every Tuesday.
      call: gym_class_signup(class_name="Sunrise Power Yoga", weekday="tue", recurring=true)
    - |
      user: A friend talked me into Aqua Fit on Saturday. Could you get me a spot?
      call: gym_class_signup(class_name="Aqua Fit", weekday="sat")
    - |
      user: I can't touch my toes any more. Design a twice-weekly routine to make me more supple.
      call: workout_plan_create(goal="flexibility", days_per_week=2)
    - |
      user: I weigh 70 kg. How many calories do swimming and jogging use, each for 20 minutes and for 40?
      call: calories_burned(activity="swimming", minutes=20, weight_kg=70)
      call: calories_burned(activity="swimming", minutes=40, weight_kg=70)
      call: calories_burned(activity="jogging", minutes=20, weight_kg=70)
      call: calories_burned(activity="jogging", minutes=40, weight_kg=70)
    - |
      user: Enrol me in Boxing Basics on Monday and on Thursday.
      call: gym_class_signup(class_name="Boxing Basics", weekday="mon")
      call: gym_class_signup(class_name="Boxing Basics", weekday="thu")
    - |
      user: I coach a running club of about 40 people, and this season I want to hand out proper endurance programmes. The beginners can train 3 days a week, while the advanced group is happy to do 6. Please draw up one for each.
      call: workout_plan_create(goal="endurance", days_per_week=3, level="beginner")
      call: workout_plan_create(goal="endurance", days_per_week=6, level="advanced")
    - |
      user: Book Core Blast for Friday. Also, what does 50 minutes of pilates burn for someone of 58 kg?
      call: gym_class_signup(class_name="Core Blast", weekday="fri")
      call: calories_burned(activity="pilates", minutes=50, weight_kg=58)
    - |
      user: Freeze my gym membership for two months.
    - |
      user: What was my heart rate during Tuesday's Sunrise Power Yoga?
- topic: court records
  tools:
    docket_get_case:
      description: "Retrieve one court case by its docket number."
      parameters:
        docket: {type: string, description: "The docket number"}
        court: {type: string, description: "The court that holds the file"}
        full_details: {type: boolean, optional: true, description: "Return the complete record instead of a summary. Default is false."}
    lawsuits_by_party:
      description: "Search for lawsuits in which a company or organisation is a party. Use it when no docket number is known."
      parameters:
        party: {type: string, description: "Name of the company or organisation"}
        year: {type: integer, optional: true, description: "Year of filing"}
        case_type: {type: string, enum: ["patent", "employment", "contract", "antitrust", "environmental"], optional: true, description: "Area of law"}
        status: {type: string, enum: ["open", "closed", "all"], default: "all", description: "State of the case"}
    court_calendar:
      description: "Lists the hearings scheduled in a county's courthouse on one day."
      parameters:
        county: {type: string, description: "The county, e.g. Lake County"}
        date: {type: string, description: "The day, as YYYY-MM-DD"}
  dialogues:
    - |
      user: Pull docket 21-CV-4408 from the Delaware Court of Chancery, with full details.
      call: docket_get_case(docket="21-CV-4408", court="Delaware Court of Chancery", full_details=true)
    - |
      user: The Oregon Supreme Court has a case numbered S068812. What is it?
      call: docket_get_case(docket="S068812", court="Oregon Supreme Court")
    - |
      user: Was Brightwater Optics Inc. in any patent disputes filed in 2019?
      call: lawsuits_by_party(party="Brightwater Optics Inc.", year=2019, case_type="patent")
    - |
      user: I have an interview with Kessler Freight Lines in 3 days. Are any employment suits against them still pending?
      call: lawsuits_by_party(party="Kessler Freight Lines", case_type="employment", status="open")
    - |
      user: Litigation involving Northgate Housing Trust
      call: lawsuits_by_party(party="Northgate Housing Trust")
    - |
      user: What's being heard on the 3rd of February 2026 in Maricopa County?
      call: court_calendar(county="Maricopa County", date="2026-02-03")
    - |
      user: I'm a reporter and I need the San Mateo County hearing list for Oct 15, 2025.
      call: court_calendar(county="San Mateo County", date="2025-10-15")
    - |
      user: Get the complete records of 22-1187, 22-1190 and 23-0045, all in the Ohio Court of Claims.
      call: docket_get_case(docket="22-1187", court="Ohio Court of Claims", full_details=true)
      call: docket_get_case(docket="22-1190", court="Ohio Court of Claims", full_details=true)
      call: docket_get_case(docket="23-0045", court="Ohio Court of Claims", full_details=true)
    - |
      user: Our fund is thinking of buying into two chemical makers, Veltrane Industries and Orrin Polymer Group, and the partners are nervous about pollution claims. For each of them, look up the environmental cases filed in 2021 and those filed in 2022.
      call: lawsuits_by_party(party="Veltrane Industries", year=2021, case_type="environmental")
      call: lawsuits_by_party(party="Veltrane Industries", year=2022, case_type="environmental")
      call: lawsuits_by_party(party="Orrin Polymer Group", year=2021, case_type="environmental")
      call: lawsuits_by_party(party="Orrin Polymer Group", year=2022, case_type="environmental")
    - |
      user: Hearings in Cook County and Will County on 12 January 2026, please.
      call: court_calendar(county="Cook County", date="2026-01-12")
      call: court_calendar(county="Will County", date="2026-01-12")
    - |
      user: List the concluded lawsuits of Tamarack Dairy. Also fetch case A-5512 from the Nevada Court of Appeals.
      call: lawsuits_by_party(party="Tamarack Dairy", status="closed")
      call: docket_get_case(docket="A-5512", court="Nevada Court of Appeals")
    - |
      user: Postpone my jury duty in Maricopa County until next spring.
    - |
      user: How much revenue did Brightwater Optics Inc. make in 2019?
- topic: legal services
  tools:
    find_attorney:
      description: "Find lawyers who practise a given specialty in a city."
      parameters:
        city: {type: string, description: "Written as 'City, State' with the state in full, e.g. Fresno, California"}
        specialty: {type: string, enum: ["family", "criminal", "immigration", "tax", "injury"], description: "Field of practice"}
        max_hourly_fee: {type: integer, optional: true, description: "Highest fee per hour in dollars"}
        languages: {type: array, items: {type: string}, optional: true, description: "Languages that the lawyer must speak"}
    statute_text:
      description: "Returns the wording of an act of legislation, or of one of its sections."
      parameters:
        act: {type: string, description: "Title of the act, without the year"}
        year: {type: integer, optional: true, description: "Year of enactment"}
        section: {type: string, optional: true, description: "Section number, e.g. 4A"}
        show_amendments: {type: boolean, default: false, description: "Mark later amendments"}
    draft_agreement:
      description: "Draft a standard legal agreement between named parties."
      parameters:
        kind: {type: string, enum: ["nda", "lease", "loan", "partnership"], description: "Type of agreement"}
        parties: {type: array, items: {type: string}, description: "Everyone who signs"}
        amount: {type: number, optional: true, description: "Sum of money involved, in dollars"}
        term_months: {type: integer, optional: true, description: "Duration in months; 12 if omitted"}
  dialogues:
    - |
      user: I'm getting divorced and need a lawyer in Tulsa, OK who charges no more than $250 an hour.
      call: find_attorney(city="Tulsa, Oklahoma", specialty="family", max_hourly_fee=250)
    - |
      user: Any immigration attorneys in Houston who speak Vietnamese and French?
      call: find_attorney(city="Houston, Texas", specialty="immigration", languages=["Vietnamese", "French"])
    - |
      user: What does section 20 of the Equality Act 2010 say?
      call: statute_text(act="Equality Act", year=2010, section="20")
    - |
      user: Let me read the Clean Water Act, with the later changes marked.
      call: statute_text(act="Clean Water Act", show_amendments=true)
    - |
      user: Pinecrest Capital is lending half a million dollars to Dovetail Joinery for five years. Write up the contract.
      call: draft_agreement(kind="loan", parties=["Pinecrest Capital", "Dovetail Joinery"], amount=500000, term_months=60)
    - |
      user: We need a non-disclosure agreement between Lumen Labs, Arden Tooling and Skiff Design before Monday's demo.
      call: draft_agreement(kind="nda", parties=["Lumen Labs", "Arden Tooling", "Skiff Design"])
    - |
      user: The IRS says I owe $14,000. Who can represent me in Boise, Idaho?
      call: find_attorney(city="Boise, Idaho", specialty="tax")
    - |
      user: Show sections 9, 11 and 23 of the Consumer Rights Act of 2015.
      call: statute_text(act="Consumer Rights Act", year=2015, section="9")
      call: statute_text(act="Consumer Rights Act", year=2015, section="11")
      call: statute_text(act="Consumer Rights Act", year=2015, section="23")
    - |
      user: I was hurt in a crash last month. I live in Tampa but work in Orlando, so a lawyer in either Florida city would do. Look for injury specialists in both, up to 300 dollars per hour.
      call: find_attorney(city="Tampa, Florida", specialty="injury", max_hourly_fee=300)
      call: find_attorney(city="Orlando, Florida", specialty="injury", max_hourly_fee=300)
    - |
      user: Draft two separate leases, one between Elm Row Estates and Bramble Cafe, the other between Elm Row Estates and Tidy Paws, for 18 and 36 months respectively.
      call: draft_agreement(kind="lease", parties=["Elm Row Estates", "Bramble Cafe"], term_months=18)
      call: draft_agreement(kind="lease", parties=["Elm Row Estates", "Tidy Paws"], term_months=36)
    - |
      user: Bring up the text of the Bail Reform Act, and find a criminal defence lawyer in Reno, Nevada too.
      call: statute_text(act="Bail Reform Act")
      call: find_attorney(city="Reno, Nevada", specialty="criminal")
    - |
      user: What share of candidates passed the bar exam in Tulsa, Oklahoma last July?
    - |
      user: Register Lumen Labs as a trademark.
- topic: history
  tools:
    history_battle_info:
      description: "Gives the date, the commanders and the outcome of a battle."
      parameters:
        battle: {type: string, description: "The battle's name, e.g. Battle of Bosworth"}
        include_casualties: {type: boolean, optional: true, description: "Add the losses on each side. Off by default."}
    history_ruler_in_year:
      description: "Who ruled a country or empire in a given year."
      parameters:
        realm: {type: string, description: "The country or empire"}
        year: {type: integer, description: "The year; negative for BC"}
        biography: {type: boolean, default: false, description: "Attach a short life of the ruler"}
    history_treaty:
      description: "Look up a historical treaty and report chosen facts about it."
      parameters:
        name: {type: string, description: "Full name of the treaty"}
        fields: {type: array, items: {type: string, enum: ["date", "signatories", "terms", "place"]}, description: "The facts wanted"}
  dialogues:
    - |
      user: Who won the Battle of Lepanto?
      call: history_battle_info(battle="Battle of Lepanto")
    - |
      user: For my 2,000-word essay, tell me about the Battle of the Boyne, including how many men each side lost.
      call: history_battle_info(battle="Battle of the Boyne", include_casualties=true)
    - |
      user: In 1632, who sat on the throne of Sweden?
      call: history_ruler_in_year(realm="Sweden", year=1632)
    - |
      user: Who ruled Macedon in 350 BC? I'd like a bit about his life as well.
      call: history_ruler_in_year(realm="Macedon", year=-350, biography=true)
    - |
      user: When was the Treaty of Utrecht signed, and by whom?
      call: history_treaty(name="Treaty of Utrecht", fields=["date", "signatories"])
    - |
      user: What was actually agreed in the Peace of Augsburg?
      call: history_treaty(name="Peace of Augsburg", fields=["terms"])
    - |
      user: I found a coin dated 1703 from the Ottoman Empire. Whose reign is that?
      call: history_ruler_in_year(realm="Ottoman Empire", year=1703)
    - |
      user: Name the rulers of Portugal and of Denmark in both 1500 and 1750.
      call: history_ruler_in_year(realm="Portugal", year=1500)
      call: history_ruler_in_year(realm="Portugal", year=1750)
      call: history_ruler_in_year(realm="Denmark", year=1500)
      call: history_ruler_in_year(realm="Denmark", year=1750)
    - |
      user: I teach a class of 14-year-olds, and next week we get to the Hundred Years' War. I want them to see what it cost, so please fetch the Battle of Poitiers and the Battle of Castillon, with casualty figures for each.
      call: history_battle_info(battle="Battle of Poitiers", include_casualties=true)
      call: history_battle_info(battle="Battle of Castillon", include_casualties=true)
    - |
      user: Give me the date and place of the Treaty of Nerchinsk, and just the terms of the Treaty of Kiel.
      call: history_treaty(name="Treaty of Nerchinsk", fields=["date", "place"])
      call: history_treaty(name="Treaty of Kiel", fields=["terms"])
    - |
      user: How did the Battle of Poltava end? And who ruled Russia in 1709?
      call: history_battle_info(battle="Battle of Poltava")
      call: history_ruler_in_year(realm="Russia", year=1709)
    - |
      user: What did a farm labourer earn in Sweden in 1632?
    - |
      user: Where can I buy a replica of a helmet worn at the Battle of Lepanto?
- topic: religion
  tools:
    scripture_passage:
      description: "Quote a chapter or verse from a book of the Bible."
      parameters:
        book: {type: string, description: "The book, e.g. Exodus"}
        chapter: {type: integer, description: "Chapter number"}
        verse: {type: integer, optional: true, description: "Verse number; the whole chapter if omitted"}
        translation: {type: string, enum: ["KJV", "NIV", "ESV"], optional: true, description: "Default is NIV"}
    holy_day_date:
      description: "Tells on which date a religious festival falls in a given year."
      parameters:
        festival: {type: string, description: "Name of the festival"}
        year: {type: integer, description: "Gregorian year"}
    faith_development:
      description: "Describes how a religion or denomination developed over a span of centuries: its spread, its divisions or its teachings."
      parameters:
        religion: {type: string, description: "The religion or denomination"}
        from_century: {type: integer, description: "First century of the span, AD"}
        to_century: {type: integer, description: "Last century of the span, AD"}
        focus: {type: string, enum: ["spread", "schisms", "doctrine"], optional: true, description: "Limit the account to one aspect"}
  dialogues:
    - |
      user: Read me Micah 6:8 in the King James Version.
      call: scripture_passage(book="Micah", chapter=6, verse=8, translation="KJV")
    - |
      user: I'm doing the reading at a wedding: the second chapter of Song of Solomon. Can I have the text?
      call: scripture_passage(book="Song of Solomon", chapter=2)
    - |
      user: When is Yom Kippur in 2027?
      call: holy_day_date(festival="Yom Kippur", year=2027)
    - |
      user: I'm planning the 2026 rota for 30 staff and need to know the day of Eid al-Adha.
      call: holy_day_date(festival="Eid al-Adha", year=2026)
    - |
      user: How did Theravada Buddhism spread between the 5th and 13th centuries?
      call: faith_development(religion="Theravada Buddhism", from_century=5, to_century=13, focus="spread")
    - |
      user: Trace Sikhism up to the nineteenth century, starting from the fifteenth.
      call: faith_development(religion="Sikhism", from_century=15, to_century=19)
    - |
      user: What splits did Methodism go through from the 18th to the 20th century?
      call: faith_development(religion="Methodism", from_century=18, to_century=20, focus="schisms")
    - |
      user: Dates of Diwali, Vesak and Ash Wednesday in 2028?
      call: holy_day_date(festival="Diwali", year=2028)
      call: holy_day_date(festival="Vesak", year=2028)
      call: holy_day_date(festival="Ash Wednesday", year=2028)
    - |
      user: Put verse 1 of Ecclesiastes chapter 3 side by side in the ESV and the KJV.
      call: scripture_passage(book="Ecclesiastes", chapter=3, verse=1, translation="ESV")
      call: scripture_passage(book="Ecclesiastes", chapter=3, verse=1, translation="KJV")
    - |
      user: My seminar paper compares how teachings change once a faith is well established. I've picked Jainism and Zoroastrianism, and my tutor told me to stick to the 3rd through 10th centuries. Could you outline the doctrine of each over that period?
      call: faith_development(religion="Jainism", from_century=3, to_century=10, focus="doctrine")
      call: faith_development(religion="Zoroastrianism", from_century=3, to_century=10, focus="doctrine")
    - |
      user: When does Pentecost fall in 2026? Also quote Acts 2:4.
      call: holy_day_date(festival="Pentecost", year=2026)
      call: scripture_passage(book="Acts", chapter=2, verse=4)
    - |
      user: Send a Diwali greeting card to my neighbours.
    - |
      user: What time is evensong at Durham Cathedral on Ash Wednesday?
- topic: museums
  tools:
    museum_get_hours:
      description: "Get the opening hours of a museum."
      parameters:
        museum: {type: string, description: "The museum's name"}
        day: {type: string, optional: true, description: "Day of the week, e.g. Friday. Default is today."}
    museum_buy_tickets:
      description: "Buy admission to a museum for a date."
      parameters:
        museum: {type: string, description: "The museum's name"}
        date: {type: string, description: "Date of the visit, DD/MM/YYYY"}
        visitors: {type: object, properties: {adults: {type: integer}, children: {type: integer}}, required: ["adults"], description: "Who is coming"}
        audio_guide: {type: boolean, default: false, description: "Add audio guides"}
    museum_list_exhibitions:
      description: "Lists a museum's temporary exhibitions."
      parameters:
        museum: {type: string, description: "The museum's name"}
        when: {type: string, enum: ["past", "current", "upcoming"], default: "current", description: "Which exhibitions"}
        limit: {type: integer, optional: true, description: "The most to return"}
  dialogues:
    - |
      user: How late does Pitt Rivers Museum stay open on Sunday?
      call: museum_get_hours(museum="Pitt Rivers Museum", day="Sunday")
    - |
      user: Opening times for the National Museum of Scotland in Edinburgh
      call: museum_get_hours(museum="National Museum of Scotland")
    - |
      user: Two adults and three kids for the Vasa Museum on August 5, 2026, please.
      call: museum_buy_tickets(museum="Vasa Museum", date="05/08/2026", visitors={"adults": 2, "children": 3})
    - |
      user: On 23 April 2026 I'm taking the 9:10 train to see the Mauritshuis. Get me one adult ticket with the audio tour.
      call: museum_buy_tickets(museum="Mauritshuis", date="23/04/2026", visitors={"adults": 1}, audio_guide=true)
    - |
      user: What are the next three shows coming to Tate Modern?
      call: museum_list_exhibitions(museum="Tate Modern", when="upcoming", limit=3)
    - |
      user: List the exhibitions at the Design Museum.
      call: museum_list_exhibitions(museum="Design Museum")
    - |
      user: I can't recall the name of a show I saw at the Art Institute of Chicago. Which ones have they had before?
      call: museum_list_exhibitions(museum="Art Institute of Chicago", when="past")
    - |
      user: Check the Monday and Tuesday hours of both the Rijksmuseum and the Van Gogh Museum.
      call: museum_get_hours(museum="Rijksmuseum", day="Monday")
      call: museum_get_hours(museum="Rijksmuseum", day="Tuesday")
      call: museum_get_hours(museum="Van Gogh Museum", day="Monday")
      call: museum_get_hours(museum="Van Gogh Museum", day="Tuesday")
    - |
      user: We are four adults spending a long weekend in Vienna, and we hate queues, so let's buy ahead. We'll do the Albertina on 16 October 2026 and the Leopold Museum the following day. Audio guides at both, please.
      call: museum_buy_tickets(museum="Albertina", date="16/10/2026", visitors={"adults": 4}, audio_guide=true)
      call: museum_buy_tickets(museum="Leopold Museum", date="17/10/2026", visitors={"adults": 4}, audio_guide=true)
    - |
      user: Up to five upcoming exhibitions each for the Getty Center and the Hammer Museum.
      call: museum_list_exhibitions(museum="Getty Center", when="upcoming", limit=5)
      call: museum_list_exhibitions(museum="Hammer Museum", when="upcoming", limit=5)
    - |
      user: Which exhibitions are currently on at the Ashmolean Museum, and when does it open on Saturday?
      call: museum_list_exhibitions(museum="Ashmolean Museum", when="current")
      call: museum_get_hours(museum="Ashmolean Museum", day="Saturday")
    - |
      user: How many people visited the Vasa Museum in 2023?
    - |
      user: I want to volunteer at Tate Modern on Sundays. Send in my application.
- topic: art
  tools:
    artwork_details:
      description: "Catalogue entry for a painting or sculpture: its date, materials, size and where it is kept."
      parameters:
        title: {type: string, description: "Title of the work"}
        artist: {type: string, optional: true, description: "Who made it"}
        provenance: {type: boolean, optional: true, description: "Also list its former owners (false unless set)"}
    auction_results:
      description: "Search past auction sales of an artist's work."
      parameters:
        artist: {type: string, description: "The artist"}
        min_price: {type: integer, optional: true, description: "Lowest hammer price in dollars"}
        since_year: {type: integer, optional: true, description: "Earliest year of sale"}
        medium: {type: string, enum: ["oil", "watercolour", "print", "bronze"], optional: true, description: "Medium of the works"}
    commission_portrait:
      description: "Commissions a new hand-made picture from a studio."
      parameters:
        subject: {type: string, description: "What is to be pictured"}
        technique: {type: string, enum: ["oil", "acrylic", "charcoal", "pastel"], description: "How it is made"}
        size: {type: object, properties: {width: {type: number}, height: {type: number}}, required: ["width", "height"], description: "Size in centimetres"}
        framed: {type: boolean, default: false, description: "Deliver it in a frame"}
  dialogues:
    - |
      user: How big is The Hay Wain by John Constable?
      call: artwork_details(title="The Hay Wain", artist="John Constable")
    - |
      user: Where does "Hunters in the Snow" hang, and who has owned it over the years?
      call: artwork_details(title="Hunters in the Snow", provenance=true)
    - |
      user: Which Barbara Hepworth bronzes have gone for over two million dollars?
      call: auction_results(artist="Barbara Hepworth", min_price=2000000, medium="bronze")
    - |
      user: Since 2015, what has Berthe Morisot fetched under the hammer?
      call: auction_results(artist="Berthe Morisot", since_year=2015)
    - |
      user: I'd like a framed charcoal drawing made, 40 cm high and 30 cm wide. The subject: a sleeping greyhound.
      call: commission_portrait(subject="a sleeping greyhound", technique="charcoal", size={"width": 30, "height": 40}, framed=true)
    - |
      user: Have someone paint Whitby Abbey in oils, one metre wide by 70 cm tall, for my dad's 60th.
      call: commission_portrait(subject="Whitby Abbey", technique="oil", size={"width": 100, "height": 70})
    - |
      user: I inherited a Hokusai and I'm curious. Show me auction sales of his prints.
      call: auction_results(artist="Hokusai", medium="print")
    - |
      user: Look up The Milkmaid, View of Delft and The Lacemaker, all by Vermeer.
      call: artwork_details(title="The Milkmaid", artist="Vermeer")
      call: artwork_details(title="View of Delft", artist="Vermeer")
      call: artwork_details(title="The Lacemaker", artist="Vermeer")
    - |
      user: Find sales since 2010 for Paul Klee and Egon Schiele, above a quarter of a million and 1.5 million dollars respectively.
      call: auction_results(artist="Paul Klee", min_price=250000, since_year=2010)
      call: auction_results(artist="Egon Schiele", min_price=1500000, since_year=2010)
    - |
      user: We've just redone the dining room and there's a bare wall on each side of the fireplace. I'm imagining a matching pair in acrylic, both 50 cm square and framed: one of sunflowers and one of olive trees. Please commission them.
      call: commission_portrait(subject="sunflowers", technique="acrylic", size={"width": 50, "height": 50}, framed=true)
      call: commission_portrait(subject="olive trees", technique="acrylic", size={"width": 50, "height": 50}, framed=true)
    - |
      user: When did Winslow Homer paint Breezing Up? Also, what have his watercolours sold for?
      call: artwork_details(title="Breezing Up", artist="Winslow Homer")
      call: auction_results(artist="Winslow Homer", medium="watercolour")
    - |
      user: Was John Constable ever married?
    - |
      user: Book a restorer to mend a tear in my 40 by 30 cm oil painting.
- topic: recorded music
  tools:
    album_tracks:
      description: "Returns the track list of an album."
      parameters:
        album: {type: string, description: "Album title"}
        artist: {type: string, description: "The performer"}
        edition: {type: string, enum: ["original", "deluxe", "remastered"], optional: true, description: "Which release; original by default"}
    chart_top_songs:
      description: "The best-selling singles of a year in a country."
      parameters:
        country: {type: string, description: "Two-letter ISO country code, e.g. FR"}
        year: {type: integer, description: "Chart year"}
        top: {type: integer, default: 10, description: "How many places to show"}
        genre: {type: string, optional: true, description: "Restrict to a genre"}
    playlist_add:
      description: "Add songs to one of the user's playlists."
      parameters:
        playlist: {type: string, description: "Playlist name"}
        songs: {type: array, items: {type: string}, description: "Song titles"}
        at_start: {type: boolean, default: false, description: "Insert at the top rather than the end"}
  dialogues:
    - |
      user: What songs are on Kate Bush's Hounds of Love?
      call: album_tracks(album="Hounds of Love", artist="Kate Bush")
    - |
      user: Track list for the deluxe version of Back to Black by Amy Winehouse
      call: album_tracks(album="Back to Black", artist="Amy Winehouse", edition="deluxe")
    - |
      user: I was born in Germany in 1987. What were the five biggest singles there that year?
      call: chart_top_songs(country="DE", year=1987, top=5)
    - |
      user: Which reggae songs sold best in Japan in 2004?
      call: chart_top_songs(country="JP", year=2004, genre="reggae")
    - |
      user: Put Dancing Queen, September and Le Freak on my Kitchen Disco playlist.
      call: playlist_add(playlist="Kitchen Disco", songs=["Dancing Queen", "September", "Le Freak"])
    - |
      user: I want Long Drive Home to open with Fast Car, so add that song at the very top.
      call: playlist_add(playlist="Long Drive Home", songs=["Fast Car"], at_start=true)
    - |
      user: Canada's top forty of 1999, please.
      call: chart_top_songs(country="CA", year=1999, top=40)
    - |
      user: List the tracks of the remastered Kind of Blue and the remastered Sketches of Spain, both Miles Davis.
      call: album_tracks(album="Kind of Blue", artist="Miles Davis", edition="remastered")
      call: album_tracks(album="Sketches of Spain", artist="Miles Davis", edition="remastered")
    - |
      user: I'm writing the music round for our pub quiz, and the regulars have complained that it's always too British. So get me the top 3 singles in Italy and in Australia, for 1975 and again for 1995.
      call: chart_top_songs(country="IT", year=1975, top=3)
      call: chart_top_songs(country="IT", year=1995, top=3)
      call: chart_top_songs(country="AU", year=1975, top=3)
      call: chart_top_songs(country="AU", year=1995, top=3)
    - |
      user: Add Harvest Moon and Pink Moon to both Late Night and Campfire.
      call: playlist_add(playlist="Late Night", songs=["Harvest Moon", "Pink Moon"])
      call: playlist_add(playlist="Campfire", songs=["Harvest Moon", "Pink Moon"])
    - |
      user: What's on Tapestry by Carole King, and on Court and Spark by Joni Mitchell?
      call: album_tracks(album="Tapestry", artist="Carole King")
      call: album_tracks(album="Court and Spark", artist="Joni Mitchell")
    - |
      user: Who designed the cover of Kate Bush's Hounds of Love?
    - |
      user: Delete my Kitchen Disco playlist.
- topic: playing music
  tools:
    scale_notes:
      description: "Spell out the notes of a musical scale."
      parameters:
        tonic: {type: string, description: "Starting note, with # for sharp and b for flat, e.g. C# or Ab"}
        mode: {type: string, enum: ["major", "natural_minor", "harmonic_minor", "dorian", "blues"], description: "Kind of scale"}
        descending: {type: boolean, optional: true, description: "List from the top down. Default: false."}
    metronome_start:
      description: "Starts a click track."
      parameters:
        bpm: {type: integer, description: "Beats per minute"}
        time_signature: {type: string, default: "4/4", description: "Such as 2/4"}
        seconds: {type: integer, optional: true, description: "Stop after this many seconds"}
    sheet_music_search:
      description: "Find a printable score of a piece, arranged for one or more instruments playing together."
      parameters:
        piece: {type: string, description: "Title of the piece"}
        instruments: {type: array, items: {type: string}, description: "The instruments in the arrangement"}
        difficulty: {type: string, enum: ["easy", "medium", "hard"], optional: true, description: "Playing level"}
        free_only: {type: boolean, default: false, description: "Only scores that cost nothing"}
  dialogues:
    - |
      user: Which notes make up F sharp harmonic minor?
      call: scale_notes(tonic="F#", mode="harmonic_minor")
    - |
      user: For my grade 5 exam I have to play E flat major going downwards. What are the notes?
      call: scale_notes(tonic="Eb", mode="major", descending=true)
    - |
      user: Give me a click in 6/8 at 132 for two minutes.
      call: metronome_start(bpm=132, time_signature="6/8", seconds=120)
    - |
      user: Metronome on, eighty-four beats a minute.
      call: metronome_start(bpm=84)
    - |
      user: Is there an easy cello and piano arrangement of The Swan?
      call: sheet_music_search(piece="The Swan", instruments=["cello", "piano"], difficulty="easy")
    - |
      user: I don't want to pay anything, but I need the score of Clair de Lune for classical guitar.
      call: sheet_music_search(piece="Clair de Lune", instruments=["classical guitar"], free_only=true)
    - |
      user: Our trio is flute, viola and harp, and we've been asked for Greensleeves. Find us the music.
      call: sheet_music_search(piece="Greensleeves", instruments=["flute", "viola", "harp"])
    - |
      user: Spell the blues scale on A, on D and on B flat.
      call: scale_notes(tonic="A", mode="blues")
      call: scale_notes(tonic="D", mode="blues")
      call: scale_notes(tonic="Bb", mode="blues")
    - |
      user: I have two piano pupils who both fell in love with Maple Leaf Rag at our last recital. One only started a year ago and the other is nearly ready for college, so find me an easy version and a hard one, free if you please.
      call: sheet_music_search(piece="Maple Leaf Rag", instruments=["piano"], difficulty="easy", free_only=true)
      call: sheet_music_search(piece="Maple Leaf Rag", instruments=["piano"], difficulty="hard", free_only=true)
    - |
      user: How does G dorian differ from G natural minor? Show me both.
      call: scale_notes(tonic="G", mode="dorian")
      call: scale_notes(tonic="G", mode="natural_minor")
    - |
      user: Show the notes of B major and start a 3/4 click at 60 bpm.
      call: scale_notes(tonic="B", mode="major")
      call: metronome_start(bpm=60, time_signature="3/4")
    - |
      user: Listen to my cello and tell me whether the A string is in tune.
    - |
      user: What inspired Debussy to write Clair de Lune?
- topic: films
  tools:
    cinema_showtimes:
      description: "Screening times for a film at cinemas in a town."
      parameters:
        film: {type: string, description: "Title of the film"}
        town: {type: string, description: "Where to look"}
        date: {type: string, optional: true, description: "YYYY-MM-DD. Today if left out."}
        format: {type: string, enum: ["2D", "3D", "IMAX"], optional: true, description: "Projection format"}
    movie_credits:
      description: "Who acted in and who directed a movie."
      parameters:
        title: {type: string, description: "The movie's title"}
        year: {type: integer, optional: true, description: "Release year, to tell remakes apart"}
        full_crew: {type: boolean, optional: true, description: "List the entire crew too. Defaults to false."}
    movie_recommend:
      description: "Recommends movies to watch by genre, score and length. Use it when the user has no title in mind."
      parameters:
        genres: {type: array, items: {type: string, enum: ["comedy", "horror", "sci-fi", "romance", "western", "animation"]}, description: "Genres that every movie must belong to"}
        min_score: {type: number, optional: true, description: "Lowest audience score out of 10"}
        max_runtime: {type: integer, optional: true, description: "Longest running time in minutes"}
        count: {type: integer, default: 5, description: "Number of suggestions"}
  dialogues:
    - |
      user: When is The Glass Orchard on in IMAX in Milton Keynes?
      call: cinema_showtimes(film="The Glass Orchard", town="Milton Keynes", format="IMAX")
    - |
      user: I'll be in Ann Arbor on February 14, 2026 and want to take my girlfriend to Roman Holiday. What times?
      call: cinema_showtimes(film="Roman Holiday", town="Ann Arbor", date="2026-02-14")
    - |
      user: Who starred in the 1969 True Grit?
      call: movie_credits(title="True Grit", year=1969)
    - |
      user: I want the cast and every last crew member of Some Like It Hot.
      call: movie_credits(title="Some Like It Hot", full_crew=true)
    - |
      user: Suggest a romantic comedy, two hours at most, scoring at least 7.5. Just one.
      call: movie_recommend(genres=["romance", "comedy"], min_score=7.5, max_runtime=120, count=1)
    - |
      user: Six of us are having a sleepover and we want some scary films.
      call: movie_recommend(genres=["horror"])
    - |
      user: Who directed 2001: A Space Odyssey?
      call: movie_credits(title="2001: A Space Odyssey")
    - |
      user: Compare the casts of Little Women from 1933, 1994 and 2019.
      call: movie_credits(title="Little Women", year=1933)
      call: movie_credits(title="Little Women", year=1994)
      call: movie_credits(title="Little Women", year=2019)
    - |
      user: The children can't agree between Paper Dragons and Captain Nimbus, and I don't mind driving to either Bath or Bristol. Whatever we see, it has to be in 3D, on 20 December 2025. Can you get the times for both films in both places?
      call: cinema_showtimes(film="Paper Dragons", town="Bath", date="2025-12-20", format="3D")
      call: cinema_showtimes(film="Paper Dragons", town="Bristol", date="2025-12-20", format="3D")
      call: cinema_showtimes(film="Captain Nimbus", town="Bath", date="2025-12-20", format="3D")
      call: cinema_showtimes(film="Captain Nimbus", town="Bristol", date="2025-12-20", format="3D")
    - |
      user: Recommend three westerns and, separately, four science fiction films, all rated 8 or above.
      call: movie_recommend(genres=["western"], min_score=8, count=3)
      call: movie_recommend(genres=["sci-fi"], min_score=8, count=4)
    - |
      user: Who's in Winter Harbour, and when is it showing in Galway?
      call: movie_credits(title="Winter Harbour")
      call: cinema_showtimes(film="Winter Harbour", town="Galway")
    - |
      user: How much did the 1969 True Grit take at the box office?
    - |
      user: Download Spanish subtitles for Roman Holiday.
- topic: television and podcasts
  tools:
    episode_summary:
      description: "Summarise one episode of a TV series."
      parameters:
        series: {type: string, description: "Name of the series"}
        season: {type: integer, description: "Season number"}
        episode: {type: integer, description: "Episode number within the season"}
        spoilers: {type: boolean, optional: true, description: "Whether to reveal the ending. Default is true."}
    dvr_record:
      description: "Schedule the set-top box to record a programme."
      parameters:
        programme: {type: string, description: "What to record"}
        channel: {type: string, description: "The channel's name"}
        whole_series: {type: boolean, default: false, description: "Record every episode"}
        extra_minutes: {type: integer, default: 0, description: "Keep recording this long after the scheduled end"}
    podcast_search:
      description: "Searches a podcast directory by subject."
      parameters:
        subject: {type: string, description: "What the podcast is about"}
        language: {type: string, optional: true, description: "ISO 639-1 code such as en"}
        sort: {type: string, enum: ["popular", "newest", "shortest"], optional: true, description: "Order of the results"}
  dialogues:
    - |
      user: What happens in episode 4 of season 2 of The Wire?
      call: episode_summary(series="The Wire", season=2, episode=4)
    - |
      user: Give me the gist of Slow Horses S03E05 without spoiling it.
      call: episode_summary(series="Slow Horses", season=3, episode=5, spoilers=false)
    - |
      user: Tape every episode of Only Connect on BBC Two.
      call: dvr_record(programme="Only Connect", channel="BBC Two", whole_series=true)
    - |
      user: Channel 4 always overruns, so record Grand Designs with a quarter of an hour extra.
      call: dvr_record(programme="Grand Designs", channel="Channel 4", extra_minutes=15)
    - |
      user: What are the most listened-to podcasts about urban planning?
      call: podcast_search(subject="urban planning", sort="popular")
    - |
      user: I commute 50 minutes each way and I'm learning Spanish. Find podcasts in that language on astronomy.
      call: podcast_search(subject="astronomy", language="es")
    - |
      user: Remind me how the very first episode of Six Feet Under goes.
      call: episode_summary(series="Six Feet Under", season=1, episode=1)
    - |
      user: I dozed off on the sofa and apparently slept through three whole episodes of Better Call Saul, numbers 6, 7 and 8 of the fourth season. My partner refuses to watch them again. Catch me up on each.
      call: episode_summary(series="Better Call Saul", season=4, episode=6)
      call: episode_summary(series="Better Call Saul", season=4, episode=7)
      call: episode_summary(series="Better Call Saul", season=4, episode=8)
    - |
      user: Record Nova and Jeopardy! on PBS and ABC respectively, the whole series in each case.
      call: dvr_record(programme="Nova", channel="PBS", whole_series=true)
      call: dvr_record(programme="Jeopardy!", channel="ABC", whole_series=true)
    - |
      user: Look for German podcasts on beekeeping, and others on personal finance, latest first.
      call: podcast_search(subject="beekeeping", language="de", sort="newest")
      call: podcast_search(subject="personal finance", language="de", sort="newest")
    - |
      user: Set Ocean Giants to record on Discovery, and also find me podcasts about whales.
      call: dvr_record(programme="Ocean Giants", channel="Discovery")
      call: podcast_search(subject="whales")
    - |
      user: How many viewers watched episode 4 of season 2 of The Wire?
    - |
      user: Apply for me to be a contestant on Only Connect.
- topic: football
  tools:
    soccer_recent_results:
      description: "Scores of a football club's latest matches."
      parameters:
        club: {type: string, description: "The club"}
        matches: {type: integer, optional: true, description: "How many matches to go back. Default is 5."}
        venue: {type: string, enum: ["home", "away"], optional: true, description: "Only home or only away games"}
        include_scorers: {type: boolean, optional: true, description: "Name the goalscorers. Default is false."}
    soccer_league_table:
      description: "Returns the standings of a football league."
      parameters:
        league: {type: string, description: "Name of the league"}
        season: {type: string, optional: true, description: "In the form 2012-13; the present season by default"}
    soccer_transfers:
      description: "Lists the players that a club bought or sold in a calendar year, with the fees."
      parameters:
        club: {type: string, description: "The club"}
        year: {type: integer, description: "The year"}
        direction: {type: string, enum: ["in", "out", "both"], default: "both", description: "Signings (in) or departures (out)"}
        min_fee: {type: number, optional: true, description: "Smallest fee, in millions of euros"}
  dialogues:
    - |
      user: How did Nottingham Forest do in their last three games on the road?
      call: soccer_recent_results(club="Nottingham Forest", matches=3, venue="away")
    - |
      user: Real Sociedad's recent scores, and who got the goals
      call: soccer_recent_results(club="Real Sociedad", include_scorers=true)
    - |
      user: Who's top of Serie A?
      call: soccer_league_table(league="Serie A")
    - |
      user: Settle a 20 quid bet: show the Scottish Premiership table for the season that ran from 2018 to 2019.
      call: soccer_league_table(league="Scottish Premiership", season="2018-19")
    - |
      user: Who did Benfica sell in 2022 for at least 12,500,000 euros?
      call: soccer_transfers(club="Benfica", year=2022, direction="out", min_fee=12.5)
    - |
      user: Show the 2020 transfer business of West Ham United.
      call: soccer_transfers(club="West Ham United", year=2020)
    - |
      user: I missed the last Celtic match. What was the score?
      call: soccer_recent_results(club="Celtic", matches=1)
    - |
      user: Final standings of the Bundesliga, Ligue 1 and the Eredivisie in 2016/2017.
      call: soccer_league_table(league="Bundesliga", season="2016-17")
      call: soccer_league_table(league="Ligue 1", season="2016-17")
      call: soccer_league_table(league="Eredivisie", season="2016-17")
    - |
      user: The derby is on Sunday and I'm writing the preview for our fanzine. To judge form fairly I need the last 4 home results of Sheffield United and the last 4 away results of Sheffield Wednesday, with scorers in both cases.
      call: soccer_recent_results(club="Sheffield United", matches=4, venue="home", include_scorers=true)
      call: soccer_recent_results(club="Sheffield Wednesday", matches=4, venue="away", include_scorers=true)
    - |
      user: Which players did Ajax sign in 2019? And in 2023?
      call: soccer_transfers(club="Ajax", year=2019, direction="in")
      call: soccer_transfers(club="Ajax", year=2023, direction="in")
    - |
      user: Get the La Liga table and also Girona's last ten results.
      call: soccer_league_table(league="La Liga")
      call: soccer_recent_results(club="Girona", matches=10)
    - |
      user: How many seats does Nottingham Forest's ground have?
    - |
      user: Which Benfica players are out injured?
- topic: court and course sports
  tools:
    basketball_team_stats:
      description: "Per-game averages of a basketball team over a season."
      parameters:
        team: {type: string, description: "The team's full name"}
        season: {type: integer, description: "The year in which the season ended"}
        stats: {type: array, items: {type: string, enum: ["points", "rebounds", "assists", "steals", "blocks"]}, description: "Statistics to return"}
        playoffs: {type: boolean, default: false, description: "Use playoff games instead of the regular season"}
    tennis_champion:
      description: "Find who won a tennis tournament."
      parameters:
        tournament: {type: string, description: "The tournament"}
        year: {type: integer, description: "When it was played"}
        draw: {type: string, enum: ["mens_singles", "womens_singles", "mixed_doubles"], description: "The event"}
    golf_tee_time:
      description: "Reserves a tee time at a golf course."
      parameters:
        course: {type: string, description: "The course"}
        start: {type: string, description: "Date and time as YYYY-MM-DD HH:MM"}
        players: {type: integer, description: "Size of the group"}
        holes: {type: integer, enum: [9, 18], optional: true, description: "18 unless stated"}
        cart: {type: boolean, optional: true, description: "Hire a cart. No cart unless stated."}
  dialogues:
    - |
      user: How many points and assists a game did the Denver Nuggets average in the 2023 playoffs?
      call: basketball_team_stats(team="Denver Nuggets", season=2023, stats=["points", "assists"], playoffs=true)
    - |
      user: Rebounding numbers, 2013-14, San Antonio Spurs
      call: basketball_team_stats(team="San Antonio Spurs", season=2014, stats=["rebounds"])
    - |
      user: Which woman took the singles title at the 1999 French Open?
      call: tennis_champion(tournament="French Open", year=1999, draw="womens_singles")
    - |
      user: Crossword clue, 7 letters: one of the mixed doubles winners at Wimbledon in 1985. Who were they?
      call: tennis_champion(tournament="Wimbledon", year=1985, draw="mixed_doubles")
    - |
      user: Book a foursome at Heron Creek Links for 7:40 am on May 9, 2026, with a buggy.
      call: golf_tee_time(course="Heron Creek Links", start="2026-05-09 07:40", players=4, cart=true)
    - |
      user: Just me, nine holes after work at Oakmere Park, 5:30 pm on 2 June 2026.
      call: golf_tee_time(course="Oakmere Park", start="2026-06-02 17:30", players=1, holes=9)
    - |
      user: My uncle swears that the 2004 Detroit Pistons were the best defence ever. What were their steals and blocks?
      call: basketball_team_stats(team="Detroit Pistons", season=2004, stats=["steals", "blocks"])
    - |
      user: Who won the men's and the women's singles at the Australian Open in 2008 and in 2012?
      call: tennis_champion(tournament="Australian Open", year=2008, draw="mens_singles")
      call: tennis_champion(tournament="Australian Open", year=2008, draw="womens_singles")
      call: tennis_champion(tournament="Australian Open", year=2012, draw="mens_singles")
      call: tennis_champion(tournament="Australian Open", year=2012, draw="womens_singles")
    - |
      user: Compare the Phoenix Suns and the Milwaukee Bucks on points and rebounds in the 2021 postseason.
      call: basketball_team_stats(team="Phoenix Suns", season=2021, stats=["points", "rebounds"], playoffs=true)
      call: basketball_team_stats(team="Milwaukee Bucks", season=2021, stats=["points", "rebounds"], playoffs=true)
    - |
      user: Seven of us are playing Saltmarsh Dunes for the office outing on 11 September 2026, and the club won't let us go out as one group. So reserve 10:00 for four players and 10:10 for the other three. Everyone wants carts.
      call: golf_tee_time(course="Saltmarsh Dunes", start="2026-09-11 10:00", players=4, cart=true)
      call: golf_tee_time(course="Saltmarsh Dunes", start="2026-09-11 10:10", players=3, cart=true)
    - |
      user: Men's singles champions of Indian Wells and the US Open, in 2017 and 2020 respectively?
      call: tennis_champion(tournament="Indian Wells", year=2017, draw="mens_singles")
      call: tennis_champion(tournament="US Open", year=2020, draw="mens_singles")
    - |
      user: What was the payroll of the Denver Nuggets in 2023?
    - |
      user: Reserve a tennis court at Oakmere Park for two at 5:30 pm.
- topic: board games
  tools:
    boardgame_rules:
      description: "Explains the rules of a board game."
      parameters:
        game: {type: string, description: "The game's title"}
        part: {type: string, enum: ["setup", "turn", "scoring"], optional: true, description: "One part of the rules; everything by default"}
        expansions: {type: array, items: {type: string}, optional: true, description: "Expansions in play"}
    boardgame_suggest:
      description: "Pick tabletop games that suit a group."
      parameters:
        players: {type: integer, description: "Number of players"}
        max_minutes: {type: integer, optional: true, description: "Longest playing time"}
        youngest_age: {type: integer, optional: true, description: "Age of the youngest player"}
        cooperative: {type: boolean, optional: true, description: "True for games where all play as one team, false for competitive ones"}
    roll_dice:
      description: "Rolls dice and returns the total."
      parameters:
        count: {type: integer, description: "How many dice"}
        sides: {type: integer, default: 6, description: "Faces on each die"}
        modifier: {type: integer, default: 0, description: "Added to the total; may be negative"}
  dialogues:
    - |
      user: How do you count up points at the end of Ticket to Ride?
      call: boardgame_rules(game="Ticket to Ride", part="scoring")
    - |
      user: How do we set up Carcassonne with the expansions "Inns & Cathedrals" and "The River"?
      call: boardgame_rules(game="Carcassonne", part="setup", expansions=["Inns & Cathedrals", "The River"])
    - |
      user: Teach me 7 Wonders Duel.
      call: boardgame_rules(game="7 Wonders Duel")
    - |
      user: The youngest is 7, we have 45 minutes, and there are five of us. What should we play?
      call: boardgame_suggest(players=5, max_minutes=45, youngest_age=7)
    - |
      user: My husband sulks when he loses. Any board games where the two of us work together?
      call: boardgame_suggest(players=2, cooperative=true)
    - |
      user: Roll 3d8 minus 2.
      call: roll_dice(count=3, sides=8, modifier=-2)
    - |
      user: The dog ran off with our dice. Throw a pair for me.
      call: roll_dice(count=2)
    - |
      user: Roll one twenty-sided die plus 5 to hit, and four ten-sided dice for damage.
      call: roll_dice(count=1, sides=20, modifier=5)
      call: roll_dice(count=4, sides=10)
    - |
      user: What do you do on your turn in Azul, in Wingspan and in Terraforming Mars?
      call: boardgame_rules(game="Azul", part="turn")
      call: boardgame_rules(game="Wingspan", part="turn")
      call: boardgame_rules(game="Terraforming Mars", part="turn")
    - |
      user: I'm hosting games night on the 12th and, as usual, half the guests haven't replied, so we could be 3 or we could be 8. Give me ideas for either number. They have to be competitive and over within an hour.
      call: boardgame_suggest(players=3, max_minutes=60, cooperative=false)
      call: boardgame_suggest(players=8, max_minutes=60, cooperative=false)
    - |
      user: Explain the setup of Backgammon, then roll 2 dice to start us off.
      call: boardgame_rules(game="Backgammon", part="setup")
      call: roll_dice(count=2)
    - |
      user: My Ticket to Ride box is missing two red trains. Ask the publisher for spares.
    - |
      user: Which awards has Carcassonne won?
- topic: video games
  tools:
    get_player_profile:
      description: "Fetch a gamer's level and rank in one video game."
      parameters:
        gamertag: {type: string, description: "The player's handle"}
        game: {type: string, description: "The game"}
        platform: {type: string, enum: ["pc", "playstation", "xbox", "switch"], description: "Where they play"}
        achievements: {type: boolean, optional: true, description: "Also list unlocked achievements; default false"}
    get_walkthrough:
      description: "A guide to beating a level, quest or boss in a video game."
      parameters:
        game: {type: string, description: "The game"}
        stage: {type: string, description: "Name of the level, quest or boss"}
        difficulty: {type: string, enum: ["easy", "normal", "hard"], default: "normal", description: "Difficulty setting"}
    host_game_server:
      description: "Starts a multiplayer server for a game."
      parameters:
        game: {type: string, description: "The game"}
        slots: {type: integer, description: "Most players at once"}
        region: {type: string, enum: ["eu", "na", "asia", "oceania"], description: "Where it is hosted"}
        settings: {type: object, properties: {pvp: {type: boolean, description: "Players can fight each other"}, password: {type: string}}, optional: true, description: "Further settings"}
  dialogues:
    - |
      user: What rank is FrostByte_77 in Rocket League on PS5?
      call: get_player_profile(gamertag="FrostByte_77", game="Rocket League", platform="playstation")
    - |
      user: On Xbox, look up Sea of Thieves player mossy.otter, achievements and all.
      call: get_player_profile(gamertag="mossy.otter", game="Sea of Thieves", platform="xbox", achievements=true)
    - |
      user: I've died 30 times to Soul Master in Hollow Knight. Help!
      call: get_walkthrough(game="Hollow Knight", stage="Soul Master")
    - |
      user: How do I get through "We Don't Go to Ravenholm" on hard in Half-Life 2?
      call: get_walkthrough(game="Half-Life 2", stage="We Don't Go to Ravenholm", difficulty="hard")
    - |
      user: Spin up a European Valheim server for ten people.
      call: host_game_server(game="Valheim", slots=10, region="eu")
    - |
      user: The kids' club needs a Minecraft server in North America, 16 slots, no fighting between players, password acorn42.
      call: host_game_server(game="Minecraft", slots=16, region="na", settings={"pvp": false, "password": "acorn42"})
    - |
      user: Ocarina of Time, Water Temple. I'm completely lost.
      call: get_walkthrough(game="Ocarina of Time", stage="Water Temple")
    - |
      user: Check the Apex Legends levels of NovaQuill, 8bitBadger and zed_zero. They're all on PC.
      call: get_player_profile(gamertag="NovaQuill", game="Apex Legends", platform="pc")
      call: get_player_profile(gamertag="8bitBadger", game="Apex Legends", platform="pc")
      call: get_player_profile(gamertag="zed_zero", game="Apex Legends", platform="pc")
    - |
      user: Our Terraria community has grown to about 300 members and the lag has become unbearable for the ones who live far away. Let's open two new servers, one in Asia with 32 slots and one in Oceania with 12, and turn PvP on for both.
      call: host_game_server(game="Terraria", slots=32, region="asia", settings={"pvp": true})
      call: host_game_server(game="Terraria", slots=12, region="oceania", settings={"pvp": true})
    - |
      user: I need Cuphead guides for Grim Matchstick and Cala Maria, on easy.
      call: get_walkthrough(game="Cuphead", stage="Grim Matchstick", difficulty="easy")
      call: get_walkthrough(game="Cuphead", stage="Cala Maria", difficulty="easy")
    - |
      user: How is PixelPlum ranked in Fortnite on Switch, and in Overwatch 2 on Xbox?
      call: get_player_profile(gamertag="PixelPlum", game="Fortnite", platform="switch")
      call: get_player_profile(gamertag="PixelPlum", game="Overwatch 2", platform="xbox")
    - |
      user: Report FrostByte_77 for cheating in Rocket League.
    - |
      user: How many copies has Hollow Knight sold on Switch?
- topic: property
  tools:
    realty_search_listings:
      description: "Search homes that are for sale."
      parameters:
        location: {type: string, description: "City and state abbreviation, e.g. Akron, OH"}
        home_type: {type: string, enum: ["house", "condo", "townhouse"], optional: true, description: "Kind of home"}
        bedrooms: {type: integer, optional: true, description: "Least number of bedrooms"}
        budget: {type: object, properties: {min: {type: integer}, max: {type: integer}}, optional: true, description: "Bounds on the asking price, in dollars"}
    realty_estimate_value:
      description: "Estimates what the home at an address is worth."
      parameters:
        address: {type: string, description: "Street address"}
        square_feet: {type: integer, description: "Living area"}
        year_built: {type: integer, optional: true, description: "Year of construction"}
        renovated: {type: boolean, default: false, description: "Whether it was recently modernised"}
    mortgage_payment:
      description: "Monthly repayment on a home loan."
      parameters:
        principal: {type: number, description: "Amount borrowed"}
        rate: {type: number, description: "Annual interest as a fraction, e.g. 0.04 for 4%"}
        years: {type: integer, optional: true, description: "Term of the loan. Default is 30."}
  dialogues:
    - |
      user: Any three-bedroom townhouses in Raleigh, North Carolina for under half a million?
      call: realty_search_listings(location="Raleigh, NC", home_type="townhouse", bedrooms=3, budget={"max": 500000})
    - |
      user: We're moving to Denver in 6 months. What's on the market between 650k and 1.2 million?
      call: realty_search_listings(location="Denver, CO", budget={"min": 650000, "max": 1200000})
    - |
      user: Built in 1962, 1,850 square feet, just remodelled: what would 48 Larkspur Lane fetch?
      call: realty_estimate_value(address="48 Larkspur Lane", square_feet=1850, year_built=1962, renovated=true)
    - |
      user: I've lived at 907 East Quarry Road for 11 years. It's 2400 sq ft. What's it worth?
      call: realty_estimate_value(address="907 East Quarry Road", square_feet=2400)
    - |
      user: Over 15 years at 5.75%, what's the monthly payment on a $320,000 mortgage?
      call: mortgage_payment(principal=320000, rate=0.0575, years=15)
    - |
      user: If I borrow three quarters of a million for a house at 6 percent, what do I pay each month?
      call: mortgage_payment(principal=750000, rate=0.06)
    - |
      user: condos for sale, San Diego
      call: realty_search_listings(location="San Diego, CA", home_type="condo")
    - |
      user: The broker has given us a lot to think about. We're borrowing $410,000, the rate will be either 4.9% or 5.4% depending on our credit check, and we can choose a term of 20 or 25 years. What is the monthly payment in each of the four cases?
      call: mortgage_payment(principal=410000, rate=0.049, years=20)
      call: mortgage_payment(principal=410000, rate=0.049, years=25)
      call: mortgage_payment(principal=410000, rate=0.054, years=20)
      call: mortgage_payment(principal=410000, rate=0.054, years=25)
    - |
      user: Find houses with at least 4 bedrooms in Madison, Wisconsin and in Des Moines, Iowa.
      call: realty_search_listings(location="Madison, WI", home_type="house", bedrooms=4)
      call: realty_search_listings(location="Des Moines, IA", home_type="house", bedrooms=4)
    - |
      user: Value 12 Birch Court and 14 Birch Court, both from 1998, at 1300 and 1620 square feet respectively.
      call: realty_estimate_value(address="12 Birch Court", square_feet=1300, year_built=1998)
      call: realty_estimate_value(address="14 Birch Court", square_feet=1620, year_built=1998)
    - |
      user: Show condos in Portland, Maine up to $380,000. Also work out repayments on 300 thousand at 6.2%.
      call: realty_search_listings(location="Portland, ME", home_type="condo", budget={"max": 380000})
      call: mortgage_payment(principal=300000, rate=0.062)
    - |
      user: Is 48 Larkspur Lane in a flood zone?
    - |
      user: Has the bank approved my $320,000 mortgage application yet?
- topic: maps
  tools:
    maps_directions:
      description: "Turn-by-turn directions from one place to another."
      parameters:
        start: {type: string, description: "Starting point"}
        end: {type: string, description: "Destination"}
        mode: {type: string, enum: ["driving", "walking", "cycling"], optional: true, description: "Way of travelling. Default is driving."}
        avoid: {type: array, items: {type: string, enum: ["tolls", "highways", "ferries"]}, optional: true, description: "What to keep off"}
    maps_elevation:
      description: "Height above sea level at a pair of coordinates."
      parameters:
        latitude: {type: number, description: "Decimal degrees, negative for south"}
        longitude: {type: number, description: "Decimal degrees, negative for west"}
        unit: {type: string, enum: ["m", "ft"], default: "m", description: "Unit of height"}
    maps_nearby:
      description: "Finds everyday facilities around a landmark or address."
      parameters:
        near: {type: string, description: "The landmark or address"}
        category: {type: string, enum: ["pharmacy", "atm", "fuel", "toilets", "post_office"], description: "What to look for"}
        radius_km: {type: number, optional: true, description: "Search radius in kilometres, 2 by default"}
        wheelchair: {type: boolean, optional: true, description: "Only step-free places"}
  dialogues:
    - |
      user: How do I get to Borough Market on foot from Waterloo Station?
      call: maps_directions(start="Waterloo Station", end="Borough Market", mode="walking")
    - |
      user: Route from Baton Rouge to Little Rock with no tolls or ferries.
      call: maps_directions(start="Baton Rouge", end="Little Rock", avoid=["tolls", "ferries"])
    - |
      user: How high up is 13.16 S, 72.54 W?
      call: maps_elevation(latitude=-13.16, longitude=-72.54)
    - |
      user: Altitude in feet at longitude 86.71, latitude 27.80
      call: maps_elevation(latitude=27.80, longitude=86.71, unit="ft")
    - |
      user: I need a cash machine within 500 metres of Piazza Navona.
      call: maps_nearby(near="Piazza Navona", category="atm", radius_km=0.5)
    - |
      user: My mother is 84 and uses a wheelchair. Where's a restroom she can use around Pike Place Market?
      call: maps_nearby(near="Pike Place Market", category="toilets", wheelchair=true)
    - |
      user: The tank's nearly empty and I'm at 220 Foundry Street. Where can I fill up?
      call: maps_nearby(near="220 Foundry Street", category="fuel")
    - |
      user: We're doing a three-day bike tour with the panniers fully loaded. Day one is Bruges to Ghent, day two is Ghent to Antwerp, and on the last day we go on from there to Breda. Get directions for every leg, keeping off highways.
      call: maps_directions(start="Bruges", end="Ghent", mode="cycling", avoid=["highways"])
      call: maps_directions(start="Ghent", end="Antwerp", mode="cycling", avoid=["highways"])
      call: maps_directions(start="Antwerp", end="Breda", mode="cycling", avoid=["highways"])
    - |
      user: Elevations of (46.02, 7.75) and (39.19, -106.82), in feet.
      call: maps_elevation(latitude=46.02, longitude=7.75, unit="ft")
      call: maps_elevation(latitude=39.19, longitude=-106.82, unit="ft")
    - |
      user: Is there a chemist within 1.5 km of Trinity College? A post office too?
      call: maps_nearby(near="Trinity College", category="pharmacy", radius_km=1.5)
      call: maps_nearby(near="Trinity College", category="post_office", radius_km=1.5)
    - |
      user: Show me the way from Central Library to Riverside Park, once walking and once by bike.
      call: maps_directions(start="Central Library", end="Riverside Park", mode="walking")
      call: maps_directions(start="Central Library", end="Riverside Park", mode="cycling")
    - |
      user: Get me a satellite photo of 13.16 S, 72.54 W.
    - |
      user: Report a pothole outside 220 Foundry Street.
- topic: psychology
  tools:
    score_big_five:
      description: "Turns five trait scores into a written personality profile."
      parameters:
        openness: {type: integer, description: "0 to 100"}
        conscientiousness: {type: integer, description: "0 to 100"}
        extraversion: {type: integer, description: "0 to 100"}
        agreeableness: {type: integer, description: "0 to 100"}
        neuroticism: {type: integer, description: "0 to 100"}
    explain_bias:
      description: "Define a cognitive bias or psychological effect."
      parameters:
        name: {type: string, description: "The bias or effect"}
        examples: {type: integer, optional: true, description: "Number of everyday examples to add (none by default)"}
        depth: {type: string, enum: ["brief", "detailed"], optional: true, description: "Length of the explanation"}
    psych_find_studies:
      description: "Search published psychology studies on a behaviour. Returns citations, not definitions."
      parameters:
        behaviour: {type: string, description: "The behaviour studied"}
        population: {type: string, enum: ["children", "adolescents", "adults", "elderly"], optional: true, description: "Who took part"}
        min_sample: {type: integer, optional: true, description: "Fewest participants"}
        replicated: {type: boolean, default: false, description: "Only findings that have been replicated"}
  dialogues:
    - |
      user: I got neuroticism 35, extraversion 72, openness 88, agreeableness 60 and conscientiousness 41. What does that say about me?
      call: score_big_five(openness=88, conscientiousness=41, extraversion=72, agreeableness=60, neuroticism=35)
    - |
      user: Write a personality profile for someone who scores 90 on conscientiousness and 50 on the other four traits.
      call: score_big_five(openness=50, conscientiousness=90, extraversion=50, agreeableness=50, neuroticism=50)
    - |
      user: In a nutshell, what's the sunk cost fallacy?
      call: explain_bias(name="sunk cost fallacy", depth="brief")
    - |
      user: Explain hindsight bias in depth, with three examples.
      call: explain_bias(name="hindsight bias", examples=3, depth="detailed")
    - |
      user: Is there research on procrastination in teenagers with at least a thousand participants?
      call: psych_find_studies(behaviour="procrastination", population="adolescents", min_sample=1000)
    - |
      user: I only trust results that have been reproduced. Find papers on delayed gratification.
      call: psych_find_studies(behaviour="delayed gratification", replicated=true)
    - |
      user: My manager mentioned the halo effect in my 6-month review and I just nodded. What is it?
      call: explain_bias(name="halo effect")
    - |
      user: Define anchoring, loss aversion and the bystander effect, with two examples apiece.
      call: explain_bias(name="anchoring", examples=2)
      call: explain_bias(name="loss aversion", examples=2)
      call: explain_bias(name="bystander effect", examples=2)
    - |
      user: My dissertation asks whether social habits change over a lifetime. For the literature review I need studies of risk taking and studies of conformity, and for each I'd like one search among children and another among the elderly.
      call: psych_find_studies(behaviour="risk taking", population="children")
      call: psych_find_studies(behaviour="risk taking", population="elderly")
      call: psych_find_studies(behaviour="conformity", population="children")
      call: psych_find_studies(behaviour="conformity", population="elderly")
    - |
      user: Profile my twin and me. We both have openness 70, agreeableness 65 and neuroticism 30, but our extraversion is 20 and 85 and our conscientiousness 77 and 44, respectively.
      call: score_big_five(openness=70, conscientiousness=77, extraversion=20, agreeableness=65, neuroticism=30)
      call: score_big_five(openness=70, conscientiousness=44, extraversion=85, agreeableness=65, neuroticism=30)
    - |
      user: What does optimism bias mean? Also find studies of gambling in adults.
      call: explain_bias(name="optimism bias")
      call: psych_find_studies(behaviour="gambling", population="adults")
    - |
      user: Book me a session with a therapist about my procrastination.
    - |
      user: Which universities offer a master's degree in child psychology?
- topic: social media
  tools:
    social_schedule_post:
      description: "Publish a post on one or more social networks, now or later."
      parameters:
        text: {type: string, description: "The words of the post"}
        networks: {type: array, items: {type: string, enum: ["facebook", "instagram", "linkedin", "mastodon"]}, description: "Where to publish"}
        at: {type: string, optional: true, description: "YYYY-MM-DDTHH:MM; immediately if omitted"}
        allow_comments: {type: boolean, default: true, description: "Let people reply"}
    social_account_metrics:
      description: "Reports one audience metric of an account over recent days."
      parameters:
        handle: {type: string, description: "Account name without the @"}
        metric: {type: string, enum: ["followers", "likes", "shares", "reach"], description: "What to measure"}
        days: {type: integer, optional: true, description: "Days to look back. The default is 30."}
    social_hashtag_sentiment:
      description: "Measures whether posts under a hashtag are positive or negative."
      parameters:
        hashtag: {type: string, description: "The tag, including its #"}
        sample_size: {type: integer, default: 500, description: "Posts to analyse"}
        include_reposts: {type: boolean, default: true, description: "Count reposts too"}
  dialogues:
    - |
      user: Post "We're open again from Monday!" to Facebook and Instagram.
      call: social_schedule_post(text="We're open again from Monday!", networks=["facebook", "instagram"])
    - |
      user: At 9 am on 5 January 2026, put "Our annual report is out." on LinkedIn with replies turned off.
      call: social_schedule_post(text="Our annual report is out.", networks=["linkedin"], at="2026-01-05T09:00", allow_comments=false)
    - |
      user: How has the follower count of @tinyloafbakery moved over the past two weeks?
      call: social_account_metrics(handle="tinyloafbakery", metric="followers", days=14)
    - |
      user: We spent $200 on ads. What's the reach of @ridgeline_gear?
      call: social_account_metrics(handle="ridgeline_gear", metric="reach")
    - |
      user: How do people feel about #FourDayWeek?
      call: social_hashtag_sentiment(hashtag="#FourDayWeek")
    - |
      user: Go through ten thousand posts tagged CarFreeSunday, originals only, and gauge the mood.
      call: social_hashtag_sentiment(hashtag="#CarFreeSunday", sample_size=10000, include_reposts=false)
    - |
      user: Likes in the last 90 days for the account paper.and.pine
      call: social_account_metrics(handle="paper.and.pine", metric="likes", days=90)
    - |
      user: Get last week's likes and shares for @cityzoo and @harbouraquarium.
      call: social_account_metrics(handle="cityzoo", metric="likes", days=7)
      call: social_account_metrics(handle="cityzoo", metric="shares", days=7)
      call: social_account_metrics(handle="harbouraquarium", metric="likes", days=7)
      call: social_account_metrics(handle="harbouraquarium", metric="shares", days=7)
    - |
      user: Is #RemoteWork viewed more warmly than #BackToOffice? Use 2,000 posts for each.
      call: social_hashtag_sentiment(hashtag="#RemoteWork", sample_size=2000)
      call: social_hashtag_sentiment(hashtag="#BackToOffice", sample_size=2000)
    - |
      user: I'll be on a plane for most of launch day, March 3, 2026, so everything has to be queued up beforehand. On Mastodon, "One hour to go" should appear at 11 am, and "Version 2 is here" should follow at noon.
      call: social_schedule_post(text="One hour to go", networks=["mastodon"], at="2026-03-03T11:00")
      call: social_schedule_post(text="Version 2 is here", networks=["mastodon"], at="2026-03-03T12:00")
    - |
      user: Share "Thanks for running with us" on Instagram, and also check the sentiment on #RiverRun10k.
      call: social_schedule_post(text="Thanks for running with us", networks=["instagram"])
      call: social_hashtag_sentiment(hashtag="#RiverRun10k")
    - |
      user: Block @ridgeline_gear on Instagram.
    - |
      user: Change the profile picture of @tinyloafbakery to our new logo.
- topic: census
  tools:
    census_population:
      description: "Number of residents of a US city according to the census."
      parameters:
        place: {type: string, description: "In the format City, State, e.g. Salem, Oregon"}
        year: {type: integer, optional: true, description: "Census year. Default is 2020."}
        breakdown: {type: array, items: {type: string, enum: ["age", "sex", "ethnicity", "education"]}, optional: true, description: "Split the count by these"}
    census_household_income:
      description: "Median household income in a ZIP code."
      parameters:
        zip_code: {type: string, description: "Five-digit ZIP code"}
        year: {type: integer, description: "Survey year"}
        inflation_adjusted: {type: boolean, default: false, description: "Express it in today's dollars"}
    census_filter_counties:
      description: "Lists the counties of a state whose population lies within given bounds."
      parameters:
        state: {type: string, description: "Full name of the state"}
        min_population: {type: integer, optional: true, description: "Lower bound"}
        max_population: {type: integer, optional: true, description: "Upper bound"}
  dialogues:
    - |
      user: How many people lived in Grand Rapids, MI in 1990?
      call: census_population(place="Grand Rapids, Michigan", year=1990)
    - |
      user: Split the population of Albuquerque by age and sex.
      call: census_population(place="Albuquerque, New Mexico", breakdown=["age", "sex"])
    - |
      user: In today's money, what did a typical household in 02139 earn in 2012?
      call: census_household_income(zip_code="02139", year=2012, inflation_adjusted=true)
    - |
      user: I'm scouting a site for our 4th store and need the 2021 median income for ZIP 78704.
      call: census_household_income(zip_code="78704", year=2021)
    - |
      user: Which Pennsylvania counties have more than half a million residents?
      call: census_filter_counties(state="Pennsylvania", min_population=500000)
    - |
      user: Counties in ND with at most twenty thousand people but at least five thousand
      call: census_filter_counties(state="North Dakota", min_population=5000, max_population=20000)
    - |
      user: What's the headcount of the Springfield that's in Missouri?
      call: census_population(place="Springfield, Missouri")
    - |
      user: I'm writing an article about how two Ohio cities went in opposite directions. Could you get the population of Cleveland and of Columbus, first from the 1970 census and then from the 2010 one?
      call: census_population(place="Cleveland, Ohio", year=1970)
      call: census_population(place="Columbus, Ohio", year=1970)
      call: census_population(place="Cleveland, Ohio", year=2010)
      call: census_population(place="Columbus, Ohio", year=2010)
    - |
      user: 2019 household incomes for 60614, 60623 and 60637, please.
      call: census_household_income(zip_code="60614", year=2019)
      call: census_household_income(zip_code="60623", year=2019)
      call: census_household_income(zip_code="60637", year=2019)
    - |
      user: List counties under 3,000 people in Montana, and do the same for Nebraska.
      call: census_filter_counties(state="Montana", max_population=3000)
      call: census_filter_counties(state="Nebraska", max_population=3000)
    - |
      user: Give me the residents of Provo, Utah by education level, plus the median income of 84604 in 2018.
      call: census_population(place="Provo, Utah", breakdown=["education"])
      call: census_household_income(zip_code="84604", year=2018)
    - |
      user: How many burglaries were there in Grand Rapids, Michigan in 1990?
    - |
      user: I lost my census form. Have a new one mailed to me in 78704.
- topic: gardening
  tools:
    sowing_calendar:
      description: "When to sow a crop in a hardiness zone."
      parameters:
        crop: {type: string, description: "The vegetable, herb or flower"}
        zone: {type: string, description: "Hardiness zone, e.g. 5a"}
        under_glass: {type: boolean, optional: true, description: "Growing in a greenhouse. Assumed false."}
    diagnose_plant:
      description: "Suggests which pest or disease is harming a plant, given what the gardener can see."
      parameters:
        plant: {type: string, description: "The affected plant"}
        symptoms: {type: array, items: {type: string}, description: "The signs observed"}
        organic_only: {type: boolean, default: false, description: "Offer only organic remedies"}
    bed_material_needed:
      description: "Calculate how many bags of material will cover a garden bed."
      parameters:
        material: {type: string, enum: ["compost", "bark", "gravel", "topsoil"], description: "What to spread"}
        length_m: {type: number, description: "Length of the bed in metres"}
        width_m: {type: number, description: "Width of the bed in metres"}
        depth_cm: {type: number, optional: true, description: "Depth of the layer in centimetres; 5 if not given"}
  dialogues:
    - |
      user: I'm in zone 7b. When should butternut squash go in?
      call: sowing_calendar(crop="butternut squash", zone="7b")
    - |
      user: I've just put up an 8-foot greenhouse. When can I start sweet peppers in it, in 4a?
      call: sowing_calendar(crop="sweet peppers", zone="4a", under_glass=true)
    - |
      user: My climbing rose has black spots and yellow leaves. What's wrong with it?
      call: diagnose_plant(plant="climbing rose", symptoms=["black spots", "yellow leaves"])
    - |
      user: There's white powder on the courgette. What is it? Organic fixes only, because we keep hens.
      call: diagnose_plant(plant="courgette", symptoms=["white powder"], organic_only=true)
    - |
      user: How much bark for an 8 cm layer on a border 1.2 m wide and 6 m long?
      call: bed_material_needed(material="bark", length_m=6, width_m=1.2, depth_cm=8)
    - |
      user: Bags of gravel for a bed three metres square?
      call: bed_material_needed(material="gravel", length_m=3, width_m=3)
    - |
      user: The new bed is four and a half metres by 90 cm. How much compost do I buy?
      call: bed_material_needed(material="compost", length_m=4.5, width_m=0.9)
    - |
      user: Sowing times for kale, broad beans and Swiss chard in zone 8a.
      call: sowing_calendar(crop="kale", zone="8a")
      call: sowing_calendar(crop="broad beans", zone="8a")
      call: sowing_calendar(crop="Swiss chard", zone="8a")
    - |
      user: We finally got an allotment after 3 years on the waiting list, and I've built one raised bed, 2.4 m long and 1 m wide. The plan is 20 cm of topsoil with 10 cm of compost over it. How many bags of each?
      call: bed_material_needed(material="topsoil", length_m=2.4, width_m=1, depth_cm=20)
      call: bed_material_needed(material="compost", length_m=2.4, width_m=1, depth_cm=10)
    - |
      user: The lemon tree has sticky leaves and ants, while the box hedge has webbing. Diagnose both.
      call: diagnose_plant(plant="lemon tree", symptoms=["sticky leaves", "ants"])
      call: diagnose_plant(plant="box hedge", symptoms=["webbing"])
    - |
      user: My sister and I garden in zones 3b and 9a. When should each of us sow basil?
      call: sowing_calendar(crop="basil", zone="3b")
      call: sowing_calendar(crop="basil", zone="9a")
    - |
      user: Turn on the sprinklers over the butternut squash for ten minutes.
    - |
      user: What's the Latin name of the box hedge plant?
- topic: live events
  tools:
    events_search:
      description: "Find concerts, plays, comedy nights or festivals taking place in a city."
      parameters:
        city: {type: string, description: "The city"}
        kind: {type: string, enum: ["concert", "theatre", "comedy", "festival"], description: "Type of event"}
        dates: {type: object, properties: {from: {type: string, description: "YYYY-MM-DD"}, to: {type: string, description: "YYYY-MM-DD"}}, required: ["from", "to"], optional: true, description: "Period to search; the coming week by default"}
        free_entry: {type: boolean, optional: true, description: "Only events without an admission charge"}
    events_book_seats:
      description: "Buy seats for a named live show."
      parameters:
        show: {type: string, description: "Name of the show"}
        quantity: {type: integer, description: "Number of seats"}
        section: {type: string, enum: ["stalls", "balcony", "box"], optional: true, description: "Where to sit"}
        extras: {type: array, items: {type: string, enum: ["programme", "parking", "drinks"]}, optional: true, description: "Add-ons"}
    venue_hire_search:
      description: "Looks for halls and rooms to hire for a private function."
      parameters:
        city: {type: string, description: "The city"}
        guests: {type: integer, description: "Number of people attending"}
        catering: {type: boolean, default: false, description: "The venue must provide food"}
        max_budget: {type: integer, optional: true, description: "Most that the hire may cost"}
  dialogues:
    - |
      user: Any stand-up on in Glasgow that costs nothing to get into?
      call: events_search(city="Glasgow", kind="comedy", free_entry=true)
    - |
      user: What festivals are there in New Orleans from April 10 to April 26, 2026?
      call: events_search(city="New Orleans", kind="festival", dates={"from": "2026-04-10", "to": "2026-04-26"})
    - |
      user: Four balcony seats for The Importance of Being Earnest, please.
      call: events_book_seats(show="The Importance of Being Earnest", quantity=4, section="balcony")
    - |
      user: Grab a pair of tickets to Swan Lake and throw in parking and a programme. Mum's turning 70.
      call: events_book_seats(show="Swan Lake", quantity=2, extras=["parking", "programme"])
    - |
      user: We've got a hundred and twenty wedding guests to feed and 8k to spend. Where in Cardiff could host us, food included?
      call: venue_hire_search(city="Cardiff", guests=120, catering=true, max_budget=8000)
    - |
      user: I need a room in Leicester for a retirement party of 35.
      call: venue_hire_search(city="Leicester", guests=35)
    - |
      user: Which plays are running in Dublin during June 2026?
      call: events_search(city="Dublin", kind="theatre", dates={"from": "2026-06-01", "to": "2026-06-30"})
    - |
      user: Look up concerts in Nashville, Memphis and St. Louis.
      call: events_search(city="Nashville", kind="concert")
      call: events_search(city="Memphis", kind="concert")
      call: events_search(city="St. Louis", kind="concert")
    - |
      user: Book 3 and 5 seats for Guys and Dolls and The Magic Flute respectively, all in the stalls.
      call: events_book_seats(show="Guys and Dolls", quantity=3, section="stalls")
      call: events_book_seats(show="The Magic Flute", quantity=5, section="stalls")
    - |
      user: I've been landed with organising the company's winter party. If it's staff only we'll be 80, but if partners are invited it goes up to 150. Either way it's in Rotterdam and has to be catered. Search venues for both sizes.
      call: venue_hire_search(city="Rotterdam", guests=80, catering=true)
      call: venue_hire_search(city="Rotterdam", guests=150, catering=true)
    - |
      user: Get me one seat for Blithe Spirit. Also, are there free concerts in York?
      call: events_book_seats(show="Blithe Spirit", quantity=1)
      call: events_search(city="York", kind="concert", free_entry=true)
    - |
      user: Refund my two tickets to Swan Lake.
    - |
      user: What did the critics say about the new production of Guys and Dolls?
- topic: car hire and taxis
  tools:
    RentCar:
      description: "Hire a self-drive vehicle for a number of days."
      parameters:
        pickup: {type: string, description: "Where it is collected"}
        start_date: {type: string, description: "First day, as DD-MM-YYYY"}
        days: {type: integer, description: "Length of the hire"}
        vehicle: {type: string, enum: ["compact", "estate", "suv", "van"], optional: true, description: "Class of vehicle. Compact is the default."}
        automatic: {type: boolean, optional: true, description: "True for an automatic gearbox, false for manual"}
    RequestTaxi:
      description: "Send a cab with a driver right away."
      parameters:
        pickup: {type: string, description: "Where the rider is"}
        dropoff: {type: string, description: "Where they are going"}
        passengers: {type: integer, default: 1, description: "Number of riders"}
        child_seat: {type: boolean, default: false, description: "Bring a child seat"}
    DrivingRules:
      description: "Tells visitors the road rules of a country."
      parameters:
        country: {type: string, description: "The country's name"}
        subjects: {type: array, items: {type: string, enum: ["speed_limits", "alcohol", "minimum_age", "required_equipment"]}, description: "The rules of interest"}
  dialogues:
    - |
      user: I want an automatic SUV for a fortnight from Faro Airport, starting 8 July 2026.
      call: RentCar(pickup="Faro Airport", start_date="08-07-2026", days=14, vehicle="suv", automatic=true)
    - |
      user: Moving a sofa and 20 boxes on March 28, 2026. Hire me a van in Stockport for the day.
      call: RentCar(pickup="Stockport", start_date="28-03-2026", days=1, vehicle="van")
    - |
      user: Get me a cab to Union Station. I'm at 15 Alder Street.
      call: RequestTaxi(pickup="15 Alder Street", dropoff="Union Station")
    - |
      user: Taxi for three from Queens Hotel to Roundhay Park, and one of us is a toddler who needs a seat.
      call: RequestTaxi(pickup="Queens Hotel", dropoff="Roundhay Park", passengers=3, child_seat=true)
    - |
      user: How fast may I drive in Slovenia, and what must I carry in the car?
      call: DrivingRules(country="Slovenia", subjects=["speed_limits", "required_equipment"])
    - |
      user: My daughter is 17. Is she old enough to drive in New Zealand?
      call: DrivingRules(country="New Zealand", subjects=["minimum_age"])
    - |
      user: Five days' car hire, stick shift, collecting at Lyon Part-Dieu on 1 October 2025.
      call: RentCar(pickup="Lyon Part-Dieu", start_date="01-10-2025", days=5, automatic=false)
    - |
      user: Drink-drive limits and speed limits in Norway, Sweden and Finland?
      call: DrivingRules(country="Norway", subjects=["alcohol", "speed_limits"])
      call: DrivingRules(country="Sweden", subjects=["alcohol", "speed_limits"])
      call: DrivingRules(country="Finland", subjects=["alcohol", "speed_limits"])
    - |
      user: The party's winding down and nobody is fit to drive. We're all at Fennel Hall. Four people need to get back to Kings Heath, and another two are headed for New Street Station. Could you send a cab for each lot?
      call: RequestTaxi(pickup="Fennel Hall", dropoff="Kings Heath", passengers=4)
      call: RequestTaxi(pickup="Fennel Hall", dropoff="New Street Station", passengers=2)
    - |
      user: Rent an estate and a van, both from Inverness for 6 days from 17 August 2026.
      call: RentCar(pickup="Inverness", start_date="17-08-2026", days=6, vehicle="estate")
      call: RentCar(pickup="Inverness", start_date="17-08-2026", days=6, vehicle="van")
    - |
      user: Hire a car in Split for 4 days from 12 May 2026, and tell me the speed limits in Croatia.
      call: RentCar(pickup="Split", start_date="12-05-2026", days=4)
      call: DrivingRules(country="Croatia", subjects=["speed_limits"])
    - |
      user: Pay the speeding fine that I got in Slovenia.
    - |
      user: Give five stars to the cab driver who took me to Union Station.
- topic: national parks
  tools:
    trail_finder:
      description: "Find hiking trails in a park."
      parameters:
        park: {type: string, description: "The park's name"}
        max_miles: {type: number, optional: true, description: "Longest trail length"}
        difficulty: {type: string, enum: ["easy", "moderate", "strenuous"], optional: true, description: "How demanding"}
        dogs_allowed: {type: boolean, optional: true, description: "Only trails open to dogs; false by default"}
    campsite_reserve:
      description: "Reserve a pitch at a campground."
      parameters:
        campground: {type: string, description: "The campground"}
        arrive: {type: string, description: "Arrival, YYYY-MM-DD"}
        depart: {type: string, description: "Departure, YYYY-MM-DD"}
        pitch: {type: string, enum: ["tent", "rv", "cabin"], default: "tent", description: "Type of pitch"}
    wildlife_sightings:
      description: "Where rangers and visitors have lately seen an animal in a park."
      parameters:
        species: {type: string, description: "The animal, in the singular"}
        park: {type: string, description: "The park's name"}
        within_days: {type: integer, optional: true, description: "How far back to look (7 if unset)"}
  dialogues:
    - |
      user: Gentle walks in Acadia National Park where I can bring my beagle?
      call: trail_finder(park="Acadia National Park", difficulty="easy", dogs_allowed=true)
    - |
      user: We have 2 kids with us, so nothing over three and a half miles. What can we hike in Capitol Reef?
      call: trail_finder(park="Capitol Reef", max_miles=3.5)
    - |
      user: Book a motorhome spot at Aspen Hollow from June 19 to June 23, 2026.
      call: campsite_reserve(campground="Aspen Hollow", arrive="2026-06-19", depart="2026-06-23", pitch="rv")
    - |
      user: We'd leave Otter Bend on 4 September 2026, having arrived on the 1st. Reserve us a pitch.
      call: campsite_reserve(campground="Otter Bend", arrive="2026-09-01", depart="2026-09-04")
    - |
      user: Has anyone spotted wolves in Yellowstone in the past 48 hours?
      call: wildlife_sightings(species="wolf", park="Yellowstone", within_days=2)
    - |
      user: I've brought a 600 mm lens to Glacier National Park. Where have mountain goats been seen?
      call: wildlife_sightings(species="mountain goat", park="Glacier National Park")
    - |
      user: Show me the really tough hikes in Kings Canyon.
      call: trail_finder(park="Kings Canyon", difficulty="strenuous")
    - |
      user: Moose and black bear sightings over the last 10 days, in Grand Teton and in Denali.
      call: wildlife_sightings(species="moose", park="Grand Teton", within_days=10)
      call: wildlife_sightings(species="black bear", park="Grand Teton", within_days=10)
      call: wildlife_sightings(species="moose", park="Denali", within_days=10)
      call: wildlife_sightings(species="black bear", park="Denali", within_days=10)
    - |
      user: Find moderate trails of up to 8 miles in Zion, Bryce Canyon and Arches.
      call: trail_finder(park="Zion", max_miles=8, difficulty="moderate")
      call: trail_finder(park="Bryce Canyon", max_miles=8, difficulty="moderate")
      call: trail_finder(park="Arches", max_miles=8, difficulty="moderate")
    - |
      user: Here's our plan for July 2026. We'll rough it in a tent at Granite Flats from the 6th to the 9th, and then, since we'll be desperate for a proper bed, take a cabin at Loon Lake from the 9th until the 11th. Please make the bookings.
      call: campsite_reserve(campground="Granite Flats", arrive="2026-07-06", depart="2026-07-09", pitch="tent")
      call: campsite_reserve(campground="Loon Lake", arrive="2026-07-09", depart="2026-07-11", pitch="cabin")
    - |
      user: What trails does Joshua Tree have, and where have bighorn sheep turned up there?
      call: trail_finder(park="Joshua Tree")
      call: wildlife_sightings(species="bighorn sheep", park="Joshua Tree")
    - |
      user: Get me a fishing permit for Yellowstone.
    - |
      user: In what year was Acadia National Park established?
- topic: chess and cards
  tools:
    chess_opening_moves:
      description: "Shows the moves of a named chess opening."
      parameters:
        opening: {type: string, description: "Name of the opening"}
        variation: {type: string, optional: true, description: "A particular line"}
        moves: {type: integer, optional: true, description: "How many moves deep. Default 6."}
    elo_update:
      description: "Compute a player's new Elo rating after one game."
      parameters:
        rating: {type: integer, description: "The player's rating before the game"}
        opponent_rating: {type: integer, description: "The opponent's rating"}
        outcome: {type: string, enum: ["win", "draw", "loss"], description: "The result for the player"}
        k_factor: {type: integer, default: 20, description: "Development coefficient"}
    poker_equity:
      description: "Chance that a Texas hold'em hand wins."
      parameters:
        hand: {type: array, items: {type: string}, description: "The two hole cards, each as rank then suit letter, e.g. Qd or 7c"}
        opponents: {type: integer, description: "Other players in the pot"}
        board: {type: array, items: {type: string}, optional: true, description: "Community cards dealt so far, in the same notation"}
  dialogues:
    - |
      user: How does the King's Indian Defence go?
      call: chess_opening_moves(opening="King's Indian Defence")
    - |
      user: First twelve moves of the Winawer line in the French Defence, please.
      call: chess_opening_moves(opening="French Defence", variation="Winawer", moves=12)
    - |
      user: I beat a 1910 in 34 moves last night! I was 1745. What am I now?
      call: elo_update(rating=1745, opponent_rating=1910, outcome="win")
    - |
      user: With K at 40, where does a junior rated 1280 end up after a stalemate against a 1500?
      call: elo_update(rating=1280, opponent_rating=1500, outcome="draw", k_factor=40)
    - |
      user: Ace of spades and king of hearts against three others. What are my odds?
      call: poker_equity(hand=["As", "Kh"], opponents=3)
    - |
      user: The flop is 9h 4c 2h, I hold Jh 8h, and there's one player left against me with $60 in the pot. How often do I win?
      call: poker_equity(hand=["Jh", "8h"], opponents=1, board=["9h", "4c", "2h"])
    - |
      user: A 2050 player checkmated me. My rating was 2112; how bad is the damage?
      call: elo_update(rating=2112, opponent_rating=2050, outcome="loss")
    - |
      user: Tomorrow is the last round of the club championship and I can't sleep for thinking about it. I'm rated 1630 and I'm paired with someone on 1702. Tell me my new rating if I win, if I draw and if I lose.
      call: elo_update(rating=1630, opponent_rating=1702, outcome="win")
      call: elo_update(rating=1630, opponent_rating=1702, outcome="draw")
      call: elo_update(rating=1630, opponent_rating=1702, outcome="loss")
    - |
      user: Show the Najdorf and Dragon lines of the Sicilian Defence, 10 moves deep.
      call: chess_opening_moves(opening="Sicilian Defence", variation="Najdorf", moves=10)
      call: chess_opening_moves(opening="Sicilian Defence", variation="Dragon", moves=10)
    - |
      user: How does Qc Qd hold up against 2 opponents, and against 6?
      call: poker_equity(hand=["Qc", "Qd"], opponents=2)
      call: poker_equity(hand=["Qc", "Qd"], opponents=6)
    - |
      user: I'd like 5 moves of the London System and 8 of the Ruy Lopez.
      call: chess_opening_moves(opening="London System", moves=5)
      call: chess_opening_moves(opening="Ruy Lopez", moves=8)
    - |
      user: Enter me in a weekend chess tournament for players under 1800.
    - |
      user: Where was Texas hold'em first played?
- topic: public library
  tools:
    library_place_hold:
      description: "Reserve a book for collection at a library branch."
      parameters:
        title: {type: string, description: "The book's title"}
        branch: {type: string, description: "Where to collect it"}
        author: {type: string, optional: true, description: "The writer"}
        format: {type: string, enum: ["print", "large_print", "audiobook"], optional: true, description: "Print unless stated"}
    library_renew:
      description: "Extends the loan of borrowed items."
      parameters:
        barcodes: {type: array, items: {type: string}, description: "Barcodes of the items"}
        weeks: {type: integer, default: 3, description: "Length of the extension"}
    author_bibliography:
      description: "List the books that a writer has published."
      parameters:
        author: {type: string, description: "The writer"}
        order: {type: string, enum: ["oldest_first", "newest_first", "alphabetical"], optional: true, description: "Sort order"}
        include_short_stories: {type: boolean, optional: true, description: "Add short stories to the list. Left out by default."}
  dialogues:
    - |
      user: Put The Left Hand of Darkness by Ursula K. Le Guin aside for me at Mill Road.
      call: library_place_hold(title="The Left Hand of Darkness", branch="Mill Road", author="Ursula K. Le Guin")
    - |
      user: Gran's eyes aren't what they were, so she needs big type. Reserve Cold Comfort Farm for pickup at Westgate.
      call: library_place_hold(title="Cold Comfort Farm", branch="Westgate", format="large_print")
    - |
      user: Renew B20417, B20988 and B31002.
      call: library_renew(barcodes=["B20417", "B20988", "B31002"])
    - |
      user: I still have 200 pages to go. Can I keep library item L-55821 another 14 days?
      call: library_renew(barcodes=["L-55821"], weeks=2)
    - |
      user: What has Kazuo Ishiguro written? Start with the latest.
      call: author_bibliography(author="Kazuo Ishiguro", order="newest_first")
    - |
      user: Everything by Daphne du Maurier, short stories too.
      call: author_bibliography(author="Daphne du Maurier", include_short_stories=true)
    - |
      user: I just finished my first Chinua Achebe. What else is there?
      call: author_bibliography(author="Chinua Achebe")
    - |
      user: We have a very long drive coming up and want audiobooks for it. Please reserve Emma, Persuasion and Mansfield Park, all by Jane Austen. I'll fetch them from Orchard Hill on my way home from work.
      call: library_place_hold(title="Emma", branch="Orchard Hill", author="Jane Austen", format="audiobook")
      call: library_place_hold(title="Persuasion", branch="Orchard Hill", author="Jane Austen", format="audiobook")
      call: library_place_hold(title="Mansfield Park", branch="Orchard Hill", author="Jane Austen", format="audiobook")
    - |
      user: List the books of Toni Morrison and of James Baldwin from A to Z.
      call: author_bibliography(author="Toni Morrison", order="alphabetical")
      call: author_bibliography(author="James Baldwin", order="alphabetical")
    - |
      user: Extend loans C1180 and C1181 by one week, and C7754 by four.
      call: library_renew(barcodes=["C1180", "C1181"], weeks=1)
      call: library_renew(barcodes=["C7754"], weeks=4)
    - |
      user: Hold Things Fall Apart at Canal Street, and renew D90033 while you're at it.
      call: library_place_hold(title="Things Fall Apart", branch="Canal Street")
      call: library_renew(barcodes=["D90033"])
    - |
      user: How much do I owe in late fees on B20417?
    - |
      user: How does The Left Hand of Darkness end?
- topic: travelling abroad
  tools:
    visa_requirement:
      description: "Check whether the holder of a passport needs a visa for a country."
      parameters:
        passport_country: {type: string, description: "Name of the country that issued the passport"}
        destination: {type: string, description: "Name of the country visited"}
        purpose: {type: string, enum: ["tourism", "business", "study", "transit"], optional: true, description: "Reason for the trip; tourism is assumed"}
        stay_days: {type: integer, optional: true, description: "Length of stay"}
    travel_insurance_quote:
      description: "Quote a single policy that covers everyone on a trip."
      parameters:
        destination: {type: string, description: "The country visited"}
        days: {type: integer, description: "Trip length"}
        ages: {type: array, items: {type: integer}, description: "Age of each traveller"}
        winter_sports: {type: boolean, default: false, description: "Cover skiing and snowboarding"}
        medical_limit: {type: integer, optional: true, description: "Medical cover wanted, in dollars"}
    plug_type:
      description: "Socket shape and mains voltage in a country."
      parameters:
        country: {type: string, description: "The country"}
  dialogues:
    - |
      user: Do I need a visa for Vietnam? I'm Irish.
      call: visa_requirement(passport_country="Ireland", destination="Vietnam")
    - |
      user: Our Brazilian sales lead is going to South Korea for three weeks of client meetings. What entry papers does she need?
      call: visa_requirement(passport_country="Brazil", destination="South Korea", purpose="business", stay_days=21)
    - |
      user: We're 42, 40 and 11, and off skiing in Austria for 8 days. How much to insure us?
      call: travel_insurance_quote(destination="Austria", days=8, ages=[42, 40, 11], winter_sports=true)
    - |
      user: Quote two million dollars of medical cover for a 67-year-old spending 30 days in Costa Rica.
      call: travel_insurance_quote(destination="Costa Rica", days=30, ages=[67], medical_limit=2000000)
    - |
      user: Which adapter do I pack for South Africa?
      call: plug_type(country="South Africa")
    - |
      user: Will my 1800 W hair dryer work on the mains in Sri Lanka?
      call: plug_type(country="Sri Lanka")
    - |
      user: I'm only changing planes in Canada, on a passport from India. Is a visa required?
      call: visa_requirement(passport_country="India", destination="Canada", purpose="transit")
    - |
      user: My partner has a passport from Mexico and mine is from Poland. We've both been offered places to study, in Japan and in Australia, and the paperwork may decide it for us. Check the visa rules for each of us in each country.
      call: visa_requirement(passport_country="Mexico", destination="Japan", purpose="study")
      call: visa_requirement(passport_country="Mexico", destination="Australia", purpose="study")
      call: visa_requirement(passport_country="Poland", destination="Japan", purpose="study")
      call: visa_requirement(passport_country="Poland", destination="Australia", purpose="study")
    - |
      user: What sockets do they use in Chile, Peru and Bolivia?
      call: plug_type(country="Chile")
      call: plug_type(country="Peru")
      call: plug_type(country="Bolivia")
    - |
      user: For a couple aged 29 and 33, price travel insurance for Morocco and for Iceland, 10 and 6 days respectively.
      call: travel_insurance_quote(destination="Morocco", days=10, ages=[29, 33])
      call: travel_insurance_quote(destination="Iceland", days=6, ages=[29, 33])
    - |
      user: I'm 24 and going to Thailand for 18 days. Get me an insurance quote, and tell me the voltage there.
      call: travel_insurance_quote(destination="Thailand", days=18, ages=[24])
      call: plug_type(country="Thailand")
    - |
      user: Renew my Irish passport before I go to Vietnam.
    - |
      user: How much should I tip in South Africa?
- topic: archaeology
  tools:
    site_profile:
      description: "Describes an ancient site: who built it, when, and what for."
      parameters:
        site: {type: string, description: "Name of the site"}
        detail: {type: string, enum: ["summary", "full"], default: "summary", description: "How much to say"}
        with_plan: {type: boolean, default: false, description: "Attach a ground plan"}
    finds_database_query:
      description: "Query the register of excavated objects."
      parameters:
        object_type: {type: string, description: "Kind of object, in the singular, e.g. axe"}
        period: {type: string, description: "Archaeological period or culture"}
        county: {type: string, optional: true, description: "Where it was found"}
        materials: {type: array, items: {type: string}, optional: true, description: "Accept objects made of any of these"}
    radiocarbon_age:
      description: "Date an organic sample from how much of its carbon-14 is left."
      parameters:
        fraction_remaining: {type: number, description: "Between 0 and 1"}
        calibrated: {type: boolean, optional: true, description: "Convert to calendar years. Default is false."}
        environment: {type: string, enum: ["land", "marine"], optional: true, description: "Where the organism lived. Default is land."}
  dialogues:
    - |
      user: Who built Great Zimbabwe?
      call: site_profile(site="Great Zimbabwe")
    - |
      user: Tell me absolutely everything about Skara Brae, and include a map of its layout.
      call: site_profile(site="Skara Brae", detail="full", with_plan=true)
    - |
      user: Have any Anglo-Saxon brooches in gold or silver been dug up in Suffolk?
      call: finds_database_query(object_type="brooch", period="Anglo-Saxon", county="Suffolk", materials=["gold", "silver"])
    - |
      user: Search the finds register for swords of the Late Bronze Age.
      call: finds_database_query(object_type="sword", period="Late Bronze Age")
    - |
      user: Charcoal from trench 4 retains 37% of its carbon-14. How old is it?
      call: radiocarbon_age(fraction_remaining=0.37)
    - |
      user: Calibrated date, please, for a sea shell with a quarter of its C-14 left.
      call: radiocarbon_age(fraction_remaining=0.25, calibrated=true, environment="marine")
    - |
      user: In East Sussex, what Neolithic arrowheads are on record?
      call: finds_database_query(object_type="arrowhead", period="Neolithic", county="East Sussex")
    - |
      user: The lab has finally sent back the three samples from last summer's dig, and the report is due on Friday. They kept 61%, 58.5% and 12% of their carbon-14. I need each as a calibrated age.
      call: radiocarbon_age(fraction_remaining=0.61, calibrated=true)
      call: radiocarbon_age(fraction_remaining=0.585, calibrated=true)
      call: radiocarbon_age(fraction_remaining=0.12, calibrated=true)
    - |
      user: Full accounts of Chichen Itza and Monte Alban, please.
      call: site_profile(site="Chichen Itza", detail="full")
      call: site_profile(site="Monte Alban", detail="full")
    - |
      user: Look up Roman coins found in Kent, and also Viking ones from North Yorkshire.
      call: finds_database_query(object_type="coin", period="Roman", county="Kent")
      call: finds_database_query(object_type="coin", period="Viking", county="North Yorkshire")
    - |
      user: What was Maiden Castle for? And which Iron Age mirrors have been excavated in Dorset?
      call: site_profile(site="Maiden Castle")
      call: finds_database_query(object_type="mirror", period="Iron Age", county="Dorset")
    - |
      user: Sign me up for this summer's dig at Skara Brae.
    - |
      user: Which metal detector is best for finding Roman coins?
- topic: elections
  tools:
    election_results:
      description: "Vote totals of a past election in a US state."
      parameters:
        state: {type: string, description: "Two-letter postal code of the state"}
        year: {type: integer, description: "Election year"}
        office: {type: string, enum: ["president", "governor", "senate"], description: "The office contested"}
        by_county: {type: boolean, optional: true, description: "Break the totals down by county. Statewide by default."}
    polling_place:
      description: "Where a voter who lives at an address casts their ballot."
      parameters:
        street: {type: string, description: "House number and street"}
        city: {type: string, description: "The city alone, without the state"}
        early_voting: {type: boolean, default: false, description: "Show sites open before election day"}
    apportion_seats:
      description: "Share out the seats of an assembly among parties in proportion to their votes."
      parameters:
        votes: {type: array, items: {type: integer}, description: "Each party's votes"}
        seats: {type: integer, description: "Seats to fill"}
        method: {type: string, enum: ["dhondt", "sainte_lague", "hare"], optional: true, description: "Formula; dhondt when omitted"}
        threshold: {type: number, optional: true, description: "Percentage of the vote needed to win any seat"}
  dialogues:
    - |
      user: How did Wisconsin vote for president in 1988?
      call: election_results(state="WI", year=1988, office="president")
    - |
      user: County-level numbers for the 2006 gubernatorial race in New Hampshire
      call: election_results(state="NH", year=2006, office="governor", by_county=true)
    - |
      user: I just turned 18 and live at 73 Poplar Avenue in Eau Claire, Wisconsin. Where do I vote?
      call: polling_place(street="73 Poplar Avenue", city="Eau Claire")
    - |
      user: I'm away on election day. Where can I vote beforehand in Tucson? My address is 5120 North Mesa Drive.
      call: polling_place(street="5120 North Mesa Drive", city="Tucson", early_voting=true)
    - |
      user: Divide 9 seats among parties with 48,000, 31,500 and 12,200 votes.
      call: apportion_seats(votes=[48000, 31500, 12200], seats=9)
    - |
      user: Using Sainte-Lague and a 5% cut-off, allocate sixty seats. The parties got 1.1 million, half a million and 70 thousand votes.
      call: apportion_seats(votes=[1100000, 500000, 70000], seats=60, method="sainte_lague", threshold=5)
    - |
      user: Who took the Senate seat in Arizona in 2010?
      call: election_results(state="AZ", year=2010, office="senate")
    - |
      user: Presidential results for Iowa and Nevada, 1996 and 2004.
      call: election_results(state="IA", year=1996, office="president")
      call: election_results(state="IA", year=2004, office="president")
      call: election_results(state="NV", year=1996, office="president")
      call: election_results(state="NV", year=2004, office="president")
    - |
      user: Our student union is arguing over which counting system is fairer to small groups. Last time the four slates polled 920, 610, 340 and 130, and the council has 15 places. Run it under D'Hondt and under Hare so that we can see the difference.
      call: apportion_seats(votes=[920, 610, 340, 130], seats=15, method="dhondt")
      call: apportion_seats(votes=[920, 610, 340, 130], seats=15, method="hare")
    - |
      user: I'm driving two friends to the polls in Fort Wayne. They live at 8 Kiln Street and 302 Osage Road. Where does each one vote?
      call: polling_place(street="8 Kiln Street", city="Fort Wayne")
      call: polling_place(street="302 Osage Road", city="Fort Wayne")
    - |
      user: Get Colorado's 2014 results for governor and for Senate, county by county.
      call: election_results(state="CO", year=2014, office="governor", by_county=true)
      call: election_results(state="CO", year=2014, office="senate", by_county=true)
    - |
      user: How much did the candidates spend on the 2010 Senate race in Arizona?
    - |
      user: Has my mail-in ballot from 73 Poplar Avenue been received?
- topic: home services
  tools:
    book_cleaner:
      description: "Book a house cleaner."
      parameters:
        address: {type: string, description: "Street address of the home"}
        hours: {type: number, description: "Length of each visit"}
        frequency: {type: string, enum: ["once", "weekly", "fortnightly", "monthly"], default: "once", description: "How often"}
        extra_tasks: {type: array, items: {type: string, enum: ["oven", "windows", "ironing", "fridge"]}, optional: true, description: "Jobs beyond the standard clean"}
    call_out_tradesperson:
      description: "Sends a tradesperson to repair something at a home."
      parameters:
        trade: {type: string, enum: ["plumber", "electrician", "locksmith", "roofer"], description: "Who is needed"}
        postcode: {type: string, description: "Postcode of the home"}
        emergency: {type: boolean, optional: true, description: "Come within the hour. Default false."}
    removals_quote:
      description: "Estimate the cost of moving a household's belongings from one town to another."
      parameters:
        from_town: {type: string, description: "Present town"}
        to_town: {type: string, description: "New town"}
        bedrooms: {type: integer, description: "Size of the present home"}
        options: {type: object, properties: {packing: {type: boolean, description: "The crew packs the boxes"}, storage_weeks: {type: integer, description: "Weeks in storage"}}, optional: true, description: "Additional services"}
  dialogues:
    - |
      user: I'd like someone to clean 6 Tanner's Row every other week, for two and a half hours.
      call: book_cleaner(address="6 Tanner's Row", hours=2.5, frequency="fortnightly")
    - |
      user: Book a 4-hour clean at 91 Albion Terrace, including the oven and the windows.
      call: book_cleaner(address="91 Albion Terrace", hours=4, extra_tasks=["oven", "windows"])
    - |
      user: A pipe has burst and the kitchen's flooding! LS6 2QT, hurry!
      call: call_out_tradesperson(trade="plumber", postcode="LS6 2QT", emergency=true)
    - |
      user: About 5 slates came off the top of the house. Can you send someone to BS7 8NP?
      call: call_out_tradesperson(trade="roofer", postcode="BS7 8NP")
    - |
      user: What would it cost to move to Hebden Bridge from a two-bed flat in Reading?
      call: removals_quote(from_town="Reading", to_town="Hebden Bridge", bedrooms=2)
    - |
      user: Price a four-bedroom move, St Albans to Truro. We want the packing done for us and six weeks of storage.
      call: removals_quote(from_town="St Albans", to_town="Truro", bedrooms=4, options={"packing": true, "storage_weeks": 6})
    - |
      user: My key snapped in the front door and I'm stuck outside at M20 4WX. I need help immediately.
      call: call_out_tradesperson(trade="locksmith", postcode="M20 4WX", emergency=true)
    - |
      user: Send an electrician and a plumber to NE2 1AB.
      call: call_out_tradesperson(trade="electrician", postcode="NE2 1AB")
      call: call_out_tradesperson(trade="plumber", postcode="NE2 1AB")
    - |
      user: I've had three job offers, in Derby, Swansea and Dundee, and none of them pays for relocation, so the cost of getting there matters. We're in a 3-bedroom house in Ipswich at the moment. Get me a removals estimate for each.
      call: removals_quote(from_town="Ipswich", to_town="Derby", bedrooms=3)
      call: removals_quote(from_town="Ipswich", to_town="Swansea", bedrooms=3)
      call: removals_quote(from_town="Ipswich", to_town="Dundee", bedrooms=3)
    - |
      user: Set up weekly cleans at 2 Quay Street and 40 Beacon Hill, 2 and 3.5 hours respectively, with ironing at the second only.
      call: book_cleaner(address="2 Quay Street", hours=2, frequency="weekly")
      call: book_cleaner(address="40 Beacon Hill", hours=3.5, frequency="weekly", extra_tasks=["ironing"])
    - |
      user: Quote for moving a one-bedroom place from Luton to Ely. Also book a 3-hour clean at 17 Vicarage Close.
      call: removals_quote(from_town="Luton", to_town="Ely", bedrooms=1)
      call: book_cleaner(address="17 Vicarage Close", hours=3)
    - |
      user: Which day are the bins collected at LS6 2QT?
    - |
      user: Have my post redirected from Reading to Hebden Bridge.
- topic: pets
  tools:
    pets_adoption_search:
      description: "Search shelters for animals that need a home."
      parameters:
        animal: {type: string, enum: ["dog", "cat", "rabbit", "bird"], description: "Kind of animal"}
        location: {type: string, description: "City and state code, like Eugene, OR"}
        breed: {type: string, optional: true, description: "A particular breed"}
        max_age_years: {type: number, optional: true, description: "Oldest acceptable age"}
        good_with_children: {type: boolean, optional: true, description: "Only animals used to children. Default is false."}
    pets_breed_traits:
      description: "Facts about a breed of dog or cat."
      parameters:
        breed: {type: string, description: "The breed"}
        traits: {type: array, items: {type: string, enum: ["lifespan", "size", "temperament", "shedding"]}, optional: true, description: "Which facts; all by default"}
    pets_book_grooming:
      description: "Make an appointment at the grooming salon."
      parameters:
        pet_name: {type: string, description: "The pet's name"}
        service: {type: string, enum: ["bath", "haircut", "nail_trim"], description: "What is to be done"}
        date: {type: string, description: "In the form 'Month D, YYYY', e.g. May 3, 2024"}
  dialogues:
    - |
      user: We have 3 little ones and would love to adopt a dog that's fine around them. We're in Spokane, Washington.
      call: pets_adoption_search(animal="dog", location="Spokane, WA", good_with_children=true)
    - |
      user: Any Maine Coon cats up for adoption in Pittsburgh, six months old at most?
      call: pets_adoption_search(animal="cat", location="Pittsburgh, PA", breed="Maine Coon", max_age_years=0.5)
    - |
      user: How long does a Bernese Mountain Dog live, and how big does it get?
      call: pets_breed_traits(breed="Bernese Mountain Dog", traits=["lifespan", "size"])
    - |
      user: Tell me about the Norwegian Forest Cat.
      call: pets_breed_traits(breed="Norwegian Forest Cat")
    - |
      user: Sir Waffles rolled in something awful. Book him a wash on 2026-02-17.
      call: pets_book_grooming(pet_name="Sir Waffles", service="bath", date="February 17, 2026")
    - |
      user: On the 9th of November 2025, can my 4-year-old spaniel Juno get her claws clipped?
      call: pets_book_grooming(pet_name="Juno", service="nail_trim", date="November 9, 2025")
    - |
      user: rescue bunnies near Omaha
      call: pets_adoption_search(animal="rabbit", location="Omaha, NE")
    - |
      user: Compare the Whippet, the Border Collie and the Shiba Inu for temperament and shedding.
      call: pets_breed_traits(breed="Whippet", traits=["temperament", "shedding"])
      call: pets_breed_traits(breed="Border Collie", traits=["temperament", "shedding"])
      call: pets_breed_traits(breed="Shiba Inu", traits=["temperament", "shedding"])
    - |
      user: The family photo is coming up and both poodles look like mops. Please book Pepper and Biscuit in on 6 December 2025, and each of them should get a bath as well as a haircut.
      call: pets_book_grooming(pet_name="Pepper", service="bath", date="December 6, 2025")
      call: pets_book_grooming(pet_name="Pepper", service="haircut", date="December 6, 2025")
      call: pets_book_grooming(pet_name="Biscuit", service="bath", date="December 6, 2025")
      call: pets_book_grooming(pet_name="Biscuit", service="haircut", date="December 6, 2025")
    - |
      user: Look for shelter cats aged up to 2 in Dallas and in Fort Worth.
      call: pets_adoption_search(animal="cat", location="Dallas, TX", max_age_years=2)
      call: pets_adoption_search(animal="cat", location="Fort Worth, TX", max_age_years=2)
    - |
      user: What's the life expectancy of a Basset Hound, and is there one to adopt in Richmond, Virginia?
      call: pets_breed_traits(breed="Basset Hound", traits=["lifespan"])
      call: pets_adoption_search(animal="dog", location="Richmond, VA", breed="Basset Hound")
    - |
      user: When is Juno's next rabies shot due?
    - |
      user: Donate $50 to the dog shelter in Spokane, Washington.
