# Model-written and model-labelled. Every name and figure is made up.
- topic: school
  tools:
    get_grades:
      description: "Get a student's marks in each subject."
      parameters:
        student_id: {type: string, description: "The student ID: STU- and four digits, such as 'STU-0042'"}
    get_attendance:
      description: "Get the days on which a student was absent or late this term."
      parameters:
        student_id: {type: string, description: "The student ID: STU- and four digits, such as 'STU-0042'"}
    get_homework:
      description: "List the homework set for a class. Use it when asked what is due."
      parameters:
        class_name: {type: string, description: "The class, such as 7A"}
        subject: {type: string, optional: true, description: "Only this subject"}
  dialogues:
    - |
      user: Has student 318 been skipping school?
      call: get_attendance(student_id="STU-0318")
      result: 9 unexcused absences this term
      answer: STU-0318 has 9 unexcused absences this term, so yes, they have been skipping school.
    - |
      user: Does student 7 need a maths tutor?
      call: get_grades(student_id="STU-0007")
      result: {"maths": "94/100", "english": "71/100", "history": "68/100"}
      answer: STU-0007 has 94/100 in maths, so no, a tutor does not seem needed.
    - |
      user: What homework does 9C have?
      call: get_homework(class_name="9C")
      result: 1. Biology: label the cell diagram (due Tuesday) | 2. French: learn 20 verbs (due Friday)
      answer: 9C has to label the cell diagram for Biology by Tuesday and learn 20 verbs for French by Friday.
    - |
      user: Show me the report card for STU-9921.
      call: get_grades(student_id="STU-9921")
      result: No student with the ID STU-9921.
      answer: No student was found with the ID STU-9921.
    - |
      user: I need both the marks and the absences of pupil 1204.
      call: get_grades(student_id="STU-1204")
      call: get_attendance(student_id="STU-1204")
    - |
      user: How many times was student number 56 late?
      call: get_attendance(student_id="STU-0056")
    - |
      user: any chemistry assignments for 11B
      call: get_homework(class_name="11B", subject="chemistry")
    - |
      user: What did stu-0870 score in geography?
      call: get_grades(student_id="STU-0870")
    - |
      user: My son is in 5D and lost his planner. What does he have to hand in?
      call: get_homework(class_name="5D")
    - |
      user: Grades for student ninety-one, please.
      call: get_grades(student_id="STU-0091")
    - |
      user: How can I get my daughter to enjoy homework more?

- topic: library
  tools:
    check_book:
      description: "Tells whether the library has a copy of a book on the shelf, and where. Changes nothing."
      parameters:
        title: {type: string, description: "The book's title"}
    renew_book:
      description: "Extend the loan of a book that the user has borrowed."
      parameters:
        title: {type: string, description: "The book's title"}
    my_fines:
      description: "Returns the late fees on the user's library card."
      parameters: {}
  dialogues:
    - |
      user: If I walk over now, can I come home with Middlemarch?
      call: check_book(title="Middlemarch")
      result: 2 copies on the shelf, Fiction, floor 1
      answer: There are 2 copies on the shelf in Fiction on floor 1, so yes, you can.
    - |
      user: Should I bring money when I go to the library desk?
      call: my_fines()
      result: 0.00
      answer: Your late fees are 0.00, so no, you have nothing to pay.
    - |
      user: Please renew The Secret Garden.
      call: renew_book(title="The Secret Garden")
      result: Renewed. New due date: 14 March. Renewals left: 1.
      answer: The Secret Garden is renewed and is now due on 14 March. You have 1 renewal left.
    - |
      user: Do you have The Glass Orchard?
      call: check_book(title="The Glass Orchard")
      result: []
      answer: I found no copy of The Glass Orchard in the library.
    - |
      user: Extend my loans of Dune and Jane Eyre.
      call: renew_book(title="Dune")
      call: renew_book(title="Jane Eyre")
    - |
      user: How much do I owe for overdue books?
      call: my_fines()
    - |
      user: I'm only halfway through Moby-Dick, let me keep it longer.
      call: renew_book(title="Moby-Dick")
    - |
      user: Which shelf is "A Brief History of Time" on?
      call: check_book(title="A Brief History of Time")
    - |
      user: is frankenstein available to borrow
      call: check_book(title="frankenstein")
    - |
      user: Any penalties on my library card?
      call: my_fines()
    - |
      user: Who wrote Jane Eyre?

- topic: smart home
  tools:
    set_light:
      description: "Switch the lights in a room on or off, or dim them."
      parameters:
        room: {type: string, description: "The room"}
        state: {type: string, enum: ["on", "off"], description: "Whether the lights should be on or off"}
        brightness: {type: integer, optional: true, minimum: 1, maximum: 100, description: "Brightness in percent"}
    room_temperature:
      description: "Read the indoor thermometer in a room of the house."
      parameters:
        room: {type: string, description: "The room"}
    window_sensor:
      description: "Reports whether the windows of a room are open or shut."
      parameters:
        room: {type: string, description: "The room"}
  dialogues:
    - |
      user: Should I put the heater on in the nursery?
      call: room_temperature(room="nursery")
      result: 13.5 C (target 19 C)
      answer: The nursery is at 13.5 C, below the target of 19 C, so yes, put the heater on.
    - |
      user: Could the cat climb out of the study?
      call: window_sensor(room="study")
      result: all windows shut
      answer: All the windows in the study are shut, so no, the cat cannot climb out.
    - |
      user: Kill the lights in the garage.
      call: set_light(room="garage", state="off")
      result: ok
      answer: The garage lights are off.
    - |
      user: How warm is the attic?
      call: room_temperature(room="attic")
      error: No thermometer is installed in 'attic'.
      answer: I can't tell, because no thermometer is installed in the attic.
    - |
      user: Which is warmer, the kitchen or the bedroom?
      call: room_temperature(room="kitchen")
      call: room_temperature(room="bedroom")
      result: 20.5 C
      result: 22 C
      answer: The kitchen is 20.5 C and the bedroom is 22 C. 22 is more than 20.5, so the bedroom is warmer.
    - |
      user: Dim the living room to 30%.
      call: set_light(room="living room", state="on", brightness=30)
    - |
      user: Did I leave the bathroom window open?
      call: window_sensor(room="bathroom")
    - |
      user: hallway lights on
      call: set_light(room="hallway", state="on")
    - |
      user: How many degrees is it down in the cellar?
      call: room_temperature(room="cellar")
    - |
      user: We're about to leave, so check that the guest room windows are closed.
      call: window_sensor(room="guest room")
    - |
      user: Why do LED lights use less power than the old bulbs?

- topic: notes
  tools:
    save_note:
      description: "Save a new note."
      parameters:
        title: {type: string, description: "A short title"}
        text: {type: string, description: "What the note says"}
    read_note:
      description: "Return the text of one of the user's saved notes."
      parameters:
        title: {type: string, description: "The note's title"}
    delete_note:
      description: "Remove one of the user's saved notes for good."
      parameters:
        title: {type: string, description: "The note's title"}
  dialogues:
    - |
      user: Going by Groceries, do I have to stop at the bakery?
      call: read_note(title="Groceries")
      result: eggs, rye bread, 2 lemons, washing-up liquid
      answer: Groceries lists rye bread, so yes, stop at the bakery.
    - |
      user: I jotted down who brings what under Camping. Is the tent my job?
      call: read_note(title="Camping")
      result: Me: stove and lamp. Ivo: tent. Lena: food.
      answer: The note gives you the stove and lamp and Ivo the tent, so no, the tent is not your job.
    - |
      user: Make a note called Bike that says the frame size is 54 cm
      call: save_note(title="Bike", text="the frame size is 54 cm")
      result: Saved note 'Bike'.
      answer: I saved the note "Bike".
    - |
      user: Get rid of my Old Ideas note.
      call: delete_note(title="Old Ideas")
      result: {"deleted": false, "reason": "not found"}
      answer: No note called "Old Ideas" was found, so nothing was deleted.
    - |
      user: Bin the notes Draft 1 and Draft 2.
      call: delete_note(title="Draft 1")
      call: delete_note(title="Draft 2")
    - |
      user: What did I write in Gift List?
      call: read_note(title="Gift List")
    - |
      user: Jot down "Ask about the boiler, then pay Sam" under the title Monday.
      call: save_note(title="Monday", text="Ask about the boiler, then pay Sam")
    - |
      user: The move is over, so I don't need the packing note any more. Erase it.
      call: delete_note(title="packing")
    - |
      user: open note meeting-0412
      call: read_note(title="meeting-0412")
    - |
      user: New note. Title: Paint. Text: hallway is sage green no. 14
      call: save_note(title="Paint", text="hallway is sage green no. 14")
    - |
      user: Write me a short thank-you note for a neighbour.

- topic: documents
  tools:
    doc_history:
      description: "Lists who edited a document and when, newest first."
      parameters:
        doc_id: {type: string, description: "The document's id"}
    doc_access:
      description: "Lists the people who are allowed to open a document."
      parameters:
        doc_id: {type: string, description: "The document's id"}
    search_docs:
      description: "Search the team's shared drive for files by keyword. Not for the web or for general facts."
      parameters:
        keywords: {type: string, description: "Words to look for"}
        limit: {type: integer, default: 5, description: "The most files to return"}
  dialogues:
    - |
      user: If I send Priya the link to d-88f, will it work for her?
      call: doc_access(doc_id="d-88f")
      result: Priya (editor), Tomas (viewer), you (owner)
      answer: Priya is an editor of d-88f, so yes, the link will work for her.
    - |
      user: I printed document 4471 on 2 May. Is my copy still current?
      call: doc_history(doc_id="4471")
      result: 9 May, Omar; 30 April, Greta; 28 April, Greta
      answer: Omar edited it on 9 May, after you printed it, so no, your copy is not current.
    - |
      user: Find our files about onboarding.
      call: search_docs(keywords="onboarding")
      result: [{"id": "k12", "name": "Onboarding checklist"}, {"id": "k40", "name": "First week plan"}]
      answer: I found two files: "Onboarding checklist" (k12) and "First week plan" (k40).
    - |
      user: Is there anything on the drive about drone permits?
      call: search_docs(keywords="drone permits")
      result: 0 matches
      answer: The search found 0 matches, so no, there is nothing on the drive about drone permits.
    - |
      user: For doc 7, tell me who can see it and who changed it last.
      call: doc_access(doc_id="7")
      call: doc_history(doc_id="7")
    - |
      user: When was plan_v3 last modified?
      call: doc_history(doc_id="plan_v3")
    - |
      user: Who is DOC-19 shared with?
      call: doc_access(doc_id="DOC-19")
    - |
      user: Give me the top 3 files on fire safety.
      call: search_docs(keywords="fire safety", limit=3)
    - |
      user: Someone has rewritten my intro in document 00215! Who was it?
      call: doc_history(doc_id="00215")
    - |
      user: permissions on aB9xQ
      call: doc_access(doc_id="aB9xQ")
    - |
      user: What's a sensible way to name documents in a team?

- topic: messages
  tools:
    send_text:
      description: "Send an SMS to a contact's phone."
      parameters:
        to: {type: string, description: "The contact"}
        message: {type: string, description: "What to say"}
    send_email:
      description: "Send an email to a contact."
      parameters:
        to: {type: string, description: "The contact"}
        message: {type: string, description: "What to say"}
    unread_messages:
      description: "Fetch the user's unread texts and emails, from everyone or from one person."
      parameters:
        sender: {type: string, optional: true, description: "Only those from this contact"}
  dialogues:
    - |
      user: Has Noor agreed to lend us the van?
      call: unread_messages(sender="Noor")
      result: Noor, 10:12: "Sure, take the van on Saturday."
      answer: Noor wrote "Sure, take the van on Saturday.", so yes, Noor has agreed.
    - |
      user: I've been off my phone all morning. Is anyone waiting to hear back from me?
      call: unread_messages()
      result: 0 unread
      answer: You have 0 unread messages, so no, nobody new is waiting for a reply.
    - |
      user: Text Dad "Home by six"
      call: send_text(to="Dad", message="Home by six")
      result: Delivered at 16:41
      answer: Your text to Dad was delivered at 16:41.
    - |
      user: Email Wendell: The slides are ready.
      call: send_email(to="Wendell", message="The slides are ready.")
      error: Contact 'Wendell' has no email address.
      answer: The email was not sent, because Wendell has no email address in your contacts.
    - |
      user: Send "Gate code changed" to Ana by SMS and to Felix by email.
      call: send_text(to="Ana", message="Gate code changed")
      call: send_email(to="Felix", message="Gate code changed")
    - |
      user: anything new in my inbox?
      call: unread_messages()
    - |
      user: Drop Ms Okoro an e-mail saying "Thank you for the interview."
      call: send_email(to="Ms Okoro", message="Thank you for the interview.")
    - |
      user: Ping Jules's mobile with: running 10 min late
      call: send_text(to="Jules", message="running 10 min late")
    - |
      user: Read me what Grandma sent.
      call: unread_messages(sender="Grandma")
    - |
      user: Could you text Kit that the key is under the mat?
      call: send_text(to="Kit", message="the key is under the mat")
    - |
      user: Translate "I got your message" into Italian.

- topic: calendar
  tools:
    list_events:
      description: "Show what is in the user's calendar on a day."
      parameters:
        day: {type: string, description: "The day, as the user said it"}
    clear_day:
      description: "Cancel everything in the user's calendar on a day."
      parameters:
        day: {type: string, description: "The day, as the user said it"}
    add_event:
      description: "Put a new event in the calendar."
      parameters:
        title: {type: string, description: "What the event is"}
        day: {type: string, description: "The day, as the user said it"}
        time: {type: string, optional: true, description: "The start, 24-hour HH:MM"}
  dialogues:
    - |
      user: Can I sleep in tomorrow?
      call: list_events(day="tomorrow")
      result: 07:30 Airport run; 12:00 Lunch with Bea
      answer: You have "Airport run" at 07:30 tomorrow, so no, you can't sleep in.
    - |
      user: Mika wants to go hiking all day on Sunday. Can I say yes?
      call: list_events(day="Sunday")
      result: []
      answer: Your calendar has nothing on Sunday, so yes, you can go.
    - |
      user: Add choir practice on Wednesday at 7 pm.
      call: add_event(title="choir practice", day="Wednesday", time="19:00")
      result: {"created": true, "id": 512, "start": "Wednesday 19:00"}
      answer: I added choir practice on Wednesday at 19:00.
    - |
      user: I'm ill. Call off everything today.
      call: clear_day(day="today")
      result: Cancelled 3 events: Stand-up, Budget review, Squash.
      answer: I cancelled 3 events today: Stand-up, Budget review and Squash.
    - |
      user: What have I got on Monday and Tuesday?
      call: list_events(day="Monday")
      call: list_events(day="Tuesday")
    - |
      user: Pencil in Dentist for 12 June, half past nine in the morning.
      call: add_event(title="Dentist", day="12 June", time="09:30")
    - |
      user: Wipe my schedule for next Friday.
      call: clear_day(day="next Friday")
    - |
      user: agenda for March 3
      call: list_events(day="March 3")
    - |
      user: Put Mum's birthday down for 21 October.
      call: add_event(title="Mum's birthday", day="21 October")
    - |
      user: When does my first meeting start on Thursday?
      call: list_events(day="Thursday")
    - |
      user: Why does the calendar have leap years?

- topic: parcels
  tools:
    locker_details:
      description: "For a parcel waiting in a pickup locker, gives the locker's address, its door code and the collection deadline."
      parameters:
        parcel_id: {type: string, description: "The parcel number"}
    customs_due:
      description: "Gives the import duty still to be paid on a parcel from abroad."
      parameters:
        parcel_id: {type: string, description: "The parcel number"}
    postage:
      description: "Work out the postage for sending a parcel."
      parameters:
        country: {type: string, description: "Where it is going"}
        weight_kg: {type: number, description: "Its weight in kilograms"}
        express: {type: boolean, default: false, description: "Use the fast service"}
  dialogues:
    - |
      user: I'm away until 18 April. Will parcel 55Z-ka still be there for me when I get back?
      call: locker_details(parcel_id="55Z-ka")
      result: Mill Lane locker, code 4410, collect by 15 April
      answer: It must be collected by 15 April, so no, it won't be there on 18 April.
    - |
      user: Will a 10 euro note be enough to get 2 kg to Austria?
      call: postage(country="Austria", weight_kg=2)
      result: 8.40 EUR
      answer: The postage is 8.40 EUR, so yes, 10 euros is enough.
    - |
      user: How do I open the locker for parcel 90031?
      call: locker_details(parcel_id="90031")
      result: {"address": "4 Quay Street", "door": 17, "code": "8265", "collect_by": "Friday 20:00"}
      answer: Use code 8265 on door 17 at 4 Quay Street. Collect it by Friday 20:00.
    - |
      user: What's the duty on rr4471cn?
      call: customs_due(parcel_id="rr4471cn")
      result: Parcel not found.
      answer: No parcel was found with the number rr4471cn.
    - |
      user: Is it cheaper to post 3 kg to Norway or to Portugal?
      call: postage(country="Norway", weight_kg=3)
      call: postage(country="Portugal", weight_kg=3)
      result: 19.20 EUR
      result: 12.75 EUR
      answer: Norway is 19.20 EUR and Portugal is 12.75 EUR. 12.75 is less than 19.20, so Portugal is cheaper.
    - |
      user: 750 grams to Japan by express, what would that come to?
      call: postage(country="Japan", weight_kg=0.75, express=true)
    - |
      user: Do I owe import tax on package LX-204-77?
      call: customs_due(parcel_id="LX-204-77")
    - |
      user: Where do I collect parcel 62?
      call: locker_details(parcel_id="62")
    - |
      user: I'm mailing my aunt in Canada a box that weighs 4.5 kg. How much is that?
      call: postage(country="Canada", weight_kg=4.5)
    - |
      user: customs charges for 00917b
      call: customs_due(parcel_id="00917b")
    - |
      user: Any tips for wrapping a teapot so it survives the post?

- topic: parking
  tools:
    free_spaces:
      description: "Count the empty spaces in a parking zone right now."
      parameters:
        zone: {type: string, description: "Zone code, a capital letter and two digits, e.g. 'B07'"}
    parking_tariff:
      description: "What a parking zone charges per hour, and at which times."
      parameters:
        zone: {type: string, description: "Zone code, a capital letter and two digits, e.g. 'B07'"}
    start_parking:
      description: "Pay for parking and start the meter for the user's car."
      parameters:
        zone: {type: string, description: "Zone code, a capital letter and two digits, e.g. 'B07'"}
        minutes: {type: integer, description: "How long, in minutes"}
  dialogues:
    - |
      user: Is it worth driving round to zone c4, or will I just end up circling?
      call: free_spaces(zone="C04")
      result: 63
      answer: Zone C04 has 63 empty spaces, so yes, it is worth driving there.
    - |
      user: Do I need my wallet to leave the car in A12 on a Sunday?
      call: parking_tariff(zone="A12")
      result: Mon-Sat 08:00-18:00: 2.20 GBP/hour. Sundays: free.
      answer: Zone A12 is free on Sundays, so no, you don't need your wallet.
    - |
      user: Pay for two hours in zone d9.
      call: start_parking(zone="D09", minutes=120)
      result: Session started. Ends 15:20. Charged 3.60 GBP.
      answer: You are paid up in zone D09 until 15:20, for 3.60 GBP.
    - |
      user: How many spots are left in F 2?
      call: free_spaces(zone="F02")
      result: {"zone": "F02", "free": 0, "total": 85}
      answer: Zone F02 has 0 of its 85 spaces free.
    - |
      user: Which has more room, zone a1 or zone a3?
      call: free_spaces(zone="A01")
      call: free_spaces(zone="A03")
      result: 41 free
      result: 8 free
      answer: A01 has 41 free spaces and A03 has 8. 41 is more than 8, so A01 has more room.
    - |
      user: hourly rate in e15?
      call: parking_tariff(zone="E15")
    - |
      user: I've just pulled into B3, put 45 minutes on the meter.
      call: start_parking(zone="B03", minutes=45)
    - |
      user: Is zone G eleven full?
      call: free_spaces(zone="G11")
    - |
      user: When does charging stop in the evening in parking zone H06?
      call: parking_tariff(zone="H06")
    - |
      user: Start an hour and a half of parking, zone k20.
      call: start_parking(zone="K20", minutes=90)
    - |
      user: I finally managed to parallel park on the first try!

- topic: air quality
  tools:
    air_quality:
      description: "Get the current air quality index (AQI) for a city."
      parameters:
        city: {type: string, description: "The city"}
    monitoring_stations:
      description: "List the addresses of a city's pollution monitoring stations. Gives no readings."
      parameters:
        city: {type: string, description: "The city"}
    subscribe_smog_alerts:
      description: "Sign the user up for a notification whenever pollution in a city gets bad."
      parameters:
        city: {type: string, description: "The city"}
        threshold: {type: integer, default: 150, description: "The AQI above which to notify"}
  dialogues:
    - |
      user: Do I need a mask in Delhi?
      call: air_quality(city="Delhi")
      result: Delhi: AQI 287, very unhealthy
      answer: The AQI in Delhi is 287, which is very unhealthy, so yes, wear a mask.
    - |
      user: Would a jog in Tallinn be hard on my lungs right now?
      call: air_quality(city="Tallinn")
      result: AQI 14 (good) (demo figures)
      answer: The AQI in Tallinn is 14, which is good, so no, the air should not trouble your lungs.
    - |
      user: Warn me whenever the AQI in Krakow goes over 100.
      call: subscribe_smog_alerts(city="Krakow", threshold=100)
      result: subscribed
      answer: You are signed up for alerts when the AQI in Krakow goes over 100.
    - |
      user: Where are the pollution sensors in Ghent?
      call: monitoring_stations(city="Ghent")
      result: ["12 Canal Road", "North Park gate", "3 Foundry Square"]
      answer: Ghent has stations at 12 Canal Road, North Park gate and 3 Foundry Square.
    - |
      user: Is the AQI higher in Jakarta or in Hanoi?
      call: air_quality(city="Jakarta")
      call: air_quality(city="Hanoi")
      result: 132
      result: 168
      answer: Jakarta is at 132 and Hanoi is at 168. 168 is more than 132, so Hanoi's AQI is higher.
    - |
      user: How smoggy is Mexico City today?
      call: air_quality(city="Mexico City")
    - |
      user: Sign me up for smog warnings for Lahore.
      call: subscribe_smog_alerts(city="Lahore")
    - |
      user: For a school project I'd like to visit an air monitoring site in Leeds. Where can I find one?
      call: monitoring_stations(city="Leeds")
    - |
      user: milan aqi
      call: air_quality(city="milan")
    - |
      user: How clean is the air in Santiago at the moment?
      call: air_quality(city="Santiago")
    - |
      user: What does PM2.5 stand for?

- topic: tides
  tools:
    tideTimes:
      description: "High and low water times for a place on the coast."
      parameters:
        place: {type: string, description: "A beach or harbour"}
        day: {type: string, enum: ["today", "tomorrow"], default: "today", description: "Which day"}
    waveHeight:
      description: "The size of the swell at a place on the coast now, from the nearest buoy."
      parameters:
        place: {type: string, description: "A beach or harbour"}
    lifeguardHours:
      description: "When lifeguards are on duty at a place on the coast."
      parameters:
        place: {type: string, description: "A beach or harbour"}
  dialogues:
    - |
      user: Will the rock pools at Whitby be uncovered at 2 pm tomorrow?
      call: tideTimes(place="Whitby", day="tomorrow")
      result: High 07:52, low 14:05, high 20:18
      answer: Low water at Whitby is at 14:05 tomorrow, so yes, the pools should be uncovered at 2 pm.
    - |
      user: Should I bother taking my surfboard to Croyde?
      call: waveHeight(place="Croyde")
      result: 0.1 m, flat
      answer: The swell at Croyde is 0.1 m and flat, so no, it isn't worth taking the board.
    - |
      user: Tide table for Saint-Malo, please.
      call: tideTimes(place="Saint-Malo")
      result: {"high": ["06:10", "18:34"], "low": ["00:41", "13:02"]}
      answer: At Saint-Malo, high water is at 06:10 and 18:34, and low water is at 00:41 and 13:02.
    - |
      user: When is Gull Cove patrolled?
      call: lifeguardHours(place="Gull Cove")
      result: No lifeguard service is listed for Gull Cove.
      answer: No lifeguard service is listed for Gull Cove.
    - |
      user: Get me the swell and the lifeguard times at Bondi.
      call: waveHeight(place="Bondi")
      call: lifeguardHours(place="Bondi")
    - |
      user: When does the sea go out at Morecambe tomorrow?
      call: tideTimes(place="Morecambe", day="tomorrow")
    - |
      user: How big are the breakers at Nazaré?
      call: waveHeight(place="Nazaré")
    - |
      user: What time do the lifeguards at Fistral Beach go home?
      call: lifeguardHours(place="Fistral Beach")
    - |
      user: high tide Dover
      call: tideTimes(place="Dover")
    - |
      user: Is the sea rough off Tenby right now?
      call: waveHeight(place="Tenby")
    - |
      user: How does the moon cause tides?

- topic: pollen
  tools:
    pollen_count:
      description: "Returns today's pollen level in a town. Use it for anything about hay fever conditions."
      parameters:
        town: {type: string, description: "The town"}
        plant: {type: string, enum: ["grass", "birch", "ragweed"], optional: true, description: "Only this kind of pollen"}
    duty_pharmacy:
      description: "Returns the pharmacy that is open out of hours in a town."
      parameters:
        town: {type: string, description: "The town"}
    log_symptom:
      description: "Add an entry to the user's allergy diary."
      parameters:
        symptom: {type: string, description: "The symptom"}
        severity: {type: integer, optional: true, minimum: 1, maximum: 5, description: "From 1 (mild) to 5 (severe)"}
  dialogues:
    - |
      user: Am I going to be sneezing all day in Oxford?
      call: pollen_count(town="Oxford")
      result: very high (210 grains/m3)
      answer: Pollen in Oxford is very high, at 210 grains/m3, so yes, you may well be sneezing.
    - |
      user: Birch sets me off. Do I need my antihistamines in Uppsala today?
      call: pollen_count(town="Uppsala", plant="birch")
      result: birch: none detected
      answer: No birch pollen was detected in Uppsala, so no, you shouldn't need them for birch today.
    - |
      user: Put itchy eyes in my diary, 4 out of 5.
      call: log_symptom(symptom="itchy eyes", severity=4)
      result: Entry 38 added.
      answer: I added itchy eyes with severity 4 to your diary, as entry 38.
    - |
      user: Which chemist is open tonight in Kendal?
      call: duty_pharmacy(town="Kendal")
      result: name: Fellside Pharmacy | address: 22 Bridge Row | open until: 02:00
      answer: Fellside Pharmacy at 22 Bridge Row is open until 02:00.
    - |
      user: Grass and ragweed levels in Lyon?
      call: pollen_count(town="Lyon", plant="grass")
      call: pollen_count(town="Lyon", plant="ragweed")
    - |
      user: How bad is the pollen in Canberra?
      call: pollen_count(town="Canberra")
    - |
      user: It's midnight and I've run out of nasal spray. Where can I go in Graz?
      call: duty_pharmacy(town="Graz")
    - |
      user: log runny nose
      call: log_symptom(symptom="runny nose")
    - |
      user: Check ragweed for St. Louis.
      call: pollen_count(town="St. Louis", plant="ragweed")
    - |
      user: Record wheezing for me, severity two.
      call: log_symptom(symptom="wheezing", severity=2)
    - |
      user: Why do bees collect pollen?

- topic: ski slopes
  tools:
    snow_depth:
      description: "How deep the snow lies on a ski resort's pistes."
      parameters:
        resort: {type: string, description: "Name of the resort"}
    lift_status:
      description: "Which of a ski resort's lifts are running, and their queues."
      parameters:
        resort: {type: string, description: "Name of the resort"}
    avalanche_level:
      description: "The official avalanche danger rating around a ski resort, from 1 to 5."
      parameters:
        resort: {type: string, description: "Name of the resort"}
  dialogues:
    - |
      user: Is it safe to go off-piste at Verbier today?
      call: avalanche_level(resort="Verbier")
      result: 4 of 5 (high)
      answer: The avalanche danger at Verbier is 4 of 5, which is high, so no, it isn't safe.
    - |
      user: Can I get to the summit at Ischgl without walking?
      call: lift_status(resort="Ischgl")
      result: Valley gondola: running. Summit chair: running. East T-bar: closed.
      answer: The valley gondola and the summit chair are both running, so yes, you can.
    - |
      user: How much snow has Niseko got?
      call: snow_depth(resort="Niseko")
      result: {"base_cm": 145, "top_cm": 320, "measured": "07:00"}
      answer: Niseko has 145 cm at the base and 320 cm at the top, measured at 07:00.
    - |
      user: Are the chairlifts going at Pine Hollow?
      call: lift_status(resort="Pine Hollow")
      error: Unknown resort: Pine Hollow
      answer: I couldn't check, because Pine Hollow is not a resort that the service knows.
    - |
      user: Where's the snow deeper, Zermatt or Livigno?
      call: snow_depth(resort="Zermatt")
      call: snow_depth(resort="Livigno")
      result: Zermatt: 180 cm
      result: Livigno: 95 cm
      answer: Zermatt has 180 cm and Livigno has 95 cm. 180 is more than 95, so the snow is deeper in Zermatt.
    - |
      user: How long is the wait for the cable car in Chamonix?
      call: lift_status(resort="Chamonix")
    - |
      user: avalanche risk, St. Anton
      call: avalanche_level(resort="St. Anton")
    - |
      user: We drive up tonight. What's the base like at Val Thorens, in centimetres?
      call: snow_depth(resort="Val Thorens")
    - |
      user: How likely are slides in the backcountry around Revelstoke?
      call: avalanche_level(resort="Revelstoke")
    - |
      user: Tell me whether the Bansko gondola is open.
      call: lift_status(resort="Bansko")
    - |
      user: Should a complete beginner start with skis or a snowboard?

- topic: pets
  tools:
    vaccination_record:
      description: "Look up which vaccines one of the user's pets has had and when they run out."
      parameters:
        pet: {type: string, description: "The pet's name"}
    locate_collar:
      description: "Get the GPS position of a pet's collar."
      parameters:
        pet: {type: string, description: "The pet's name"}
    dispense_food:
      description: "Make the automatic feeder serve a pet a meal."
      parameters:
        pet: {type: string, description: "The pet's name"}
        grams: {type: integer, default: 50, description: "Size of the portion"}
  dialogues:
    - |
      user: Has Biscuit escaped again?
      call: locate_collar(pet="Biscuit")
      result: Alder Park, 600 m from home
      answer: Biscuit's collar is in Alder Park, 600 m from home, so yes, Biscuit has got out.
    - |
      user: The kennel only takes dogs protected against rabies. Will they turn Juno away?
      call: vaccination_record(pet="Juno")
      result: rabies: valid, 14 months left; distemper: valid, 5 months left
      answer: Juno's rabies vaccine is valid with 14 months left, so no, they shouldn't turn Juno away.
    - |
      user: Give Mochi 35 grams.
      call: dispense_food(pet="Mochi", grams=35)
      result: Served 35 g. Hopper: 20% full.
      answer: Mochi was served 35 g. The hopper is 20% full.
    - |
      user: Which jabs has Pip had?
      call: vaccination_record(pet="Pip")
      result: {"pet": "Pip", "vaccines": []}
      answer: There are no vaccines on record for Pip.
    - |
      user: Feed Salt and Pepper, 40 g each.
      call: dispense_food(pet="Salt", grams=40)
      call: dispense_food(pet="Pepper", grams=40)
    - |
      user: Where's Captain Whiskers?
      call: locate_collar(pet="Captain Whiskers")
    - |
      user: I'm stuck at work, can you give Olive her dinner?
      call: dispense_food(pet="Olive")
    - |
      user: When is Rufus due for his next booster?
      call: vaccination_record(pet="Rufus")
    - |
      user: find my cat Nimbus
      call: locate_collar(pet="Nimbus")
    - |
      user: Pull up the shots for Tilly.
      call: vaccination_record(pet="Tilly")
    - |
      user: Suggest five names for a ginger kitten.

- topic: clinic
  tools:
    lab_results:
      description: "Retrieve a patient's latest laboratory test results."
      parameters:
        patient: {type: string, description: "Patient number in the form P-000123 (six digits)"}
    prescriptions:
      description: "Retrieve the medicines prescribed to a patient, with doses and refills."
      parameters:
        patient: {type: string, description: "Patient number in the form P-000123 (six digits)"}
    walk_in_wait:
      description: "The current waiting time at the walk-in clinic."
      parameters: {}
  dialogues:
    - |
      user: I have an hour for lunch. Could I get seen by a doctor in that time if I just turn up?
      call: walk_in_wait()
      result: 10 minutes
      answer: The wait is 10 minutes, so yes, you should be seen within the hour.
    - |
      user: Is patient 4821 short of iron?
      call: lab_results(patient="P-004821")
      result: ferritin 88 ng/mL (normal); haemoglobin 14.1 g/dL (normal)
      answer: Ferritin is 88 ng/mL and haemoglobin is 14.1 g/dL, both normal, so no, the results do not show low iron.
    - |
      user: What is patient 77 taking?
      call: prescriptions(patient="P-000077")
      result: [{"drug": "cetirizine", "dose": "10 mg daily", "refills": 2}, {"drug": "omeprazole", "dose": "20 mg daily", "refills": 0}]
      answer: P-000077 is on cetirizine 10 mg daily, with 2 refills, and omeprazole 20 mg daily, with 0 refills.
    - |
      user: Is the blood work back for P-310552?
      call: lab_results(patient="P-310552")
      result: No results on file.
      answer: There are no results on file for P-310552, so no, not yet.
    - |
      user: Medication lists for patients 902 and 15, please.
      call: prescriptions(patient="P-000902")
      call: prescriptions(patient="P-000015")
    - |
      user: How long is the queue at the clinic?
      call: walk_in_wait()
    - |
      user: My patient number is 26040. What was my cholesterol?
      call: lab_results(patient="P-026040")
    - |
      user: refills left for p-1188
      call: prescriptions(patient="P-001188")
    - |
      user: Is the walk-in waiting room busy at the moment?
      call: walk_in_wait()
    - |
      user: Bring up the urine test for patient six.
      call: lab_results(patient="P-000006")
    - |
      user: I always get nervous before seeing the doctor.

- topic: bank account
  tools:
    get_balance:
      description: "How much money is in one of the user's bank accounts."
      parameters:
        account: {type: string, enum: ["checking", "savings"], default: "checking", description: "Which account"}
    recent_transactions:
      description: "The latest payments into and out of one of the user's bank accounts. Does not give the balance."
      parameters:
        account: {type: string, enum: ["checking", "savings"], default: "checking", description: "Which account"}
    transfer_fee:
      description: "The bank's fee for sending money abroad. It does not convert between currencies."
      parameters:
        amount: {type: number, description: "The sum to send"}
        currency: {type: string, description: "ISO currency code, such as 'SEK'"}
  dialogues:
    - |
      user: Can I afford a 900 dollar sofa out of my savings?
      call: get_balance(account="savings")
      result: 612.40 USD
      answer: Your savings hold 612.40 USD, which is less than 900, so no, you can't.
    - |
      user: Has my employer paid me yet?
      call: recent_transactions()
      result: today: Salary +2,310.00; yesterday: Corner Cafe -4.80
      answer: A salary payment of 2,310.00 came in today, so yes, you have been paid.
    - |
      user: What would you charge me to wire 40,000 yen?
      call: transfer_fee(amount=40000, currency="JPY")
      result: {"fee": 650, "currency": "JPY", "arrives_in": "2 working days"}
      answer: The fee is 650 JPY, and the money would arrive in 2 working days.
    - |
      user: Show the latest activity on my savings.
      call: recent_transactions(account="savings")
      result: No transactions in the last 30 days.
      answer: Your savings account has had no transactions in the last 30 days.
    - |
      user: How much is in checking, and how much in savings?
      call: get_balance(account="checking")
      call: get_balance(account="savings")
      result: 1,045.12 USD
      result: 7,300.00 USD
      answer: You have 1,045.12 USD in checking and 7,300.00 USD in savings.
    - |
      user: fee for sending 250 Swiss francs
      call: transfer_fee(amount=250, currency="CHF")
    - |
      user: What's my balance?
      call: get_balance()
    - |
      user: My brother in Pune needs twelve thousand Indian rupees. What does the bank take for the transfer?
      call: transfer_fee(amount=12000, currency="INR")
    - |
      user: What did I spend money on from checking lately?
      call: recent_transactions(account="checking")
    - |
      user: Is there a charge on an overseas payment of €89.50?
      call: transfer_fee(amount=89.5, currency="EUR")
    - |
      user: Explain the difference between a checking and a savings account.

- topic: human resources
  tools:
    leave_balance:
      description: "Number of paid vacation days an employee has left this year."
      parameters:
        employee_id: {type: string, description: "Format: E followed by five digits, e.g. E00420"}
    line_manager:
      description: "Who an employee reports to."
      parameters:
        employee_id: {type: string, description: "Format: E followed by five digits, e.g. E00420"}
    training_record:
      description: "The courses an employee has completed or still has to take."
      parameters:
        employee_id: {type: string, description: "Format: E followed by five digits, e.g. E00420"}
  dialogues:
    - |
      user: I'm employee 731. Could I go to Peru for ten working days without losing pay?
      call: leave_balance(employee_id="E00731")
      result: 16.5
      answer: You have 16.5 paid vacation days left, which is more than 10, so yes, you could.
    - |
      user: Can we put employee 58 on the forklift?
      call: training_record(employee_id="E00058")
      result: Fire safety: completed. Forklift operation: required, not started.
      answer: E00058 has not started the required forklift course, so no, not yet.
    - |
      user: Who is the boss of e2094?
      call: line_manager(employee_id="E02094")
      result: {"name": "Dara Velmont", "title": "Head of Logistics", "extension": 4417}
      answer: E02094 reports to Dara Velmont, Head of Logistics, on extension 4417.
    - |
      user: PTO remaining for E88800?
      call: leave_balance(employee_id="E88800")
      error: 404 employee not found
      answer: No employee was found with the ID E88800.
    - |
      user: Who has more holiday left, employee 12 or employee 340?
      call: leave_balance(employee_id="E00012")
      call: leave_balance(employee_id="E00340")
      result: 4 days
      result: 19 days
      answer: E00012 has 4 days and E00340 has 19 days. 19 is more than 4, so E00340 has more holiday left.
    - |
      user: Has staff member 6605 done the data protection course?
      call: training_record(employee_id="E06605")
    - |
      user: supervisor of employee nine
      call: line_manager(employee_id="E00009")
    - |
      user: Hi, my staff number is 1473. How many days off can I still take?
      call: leave_balance(employee_id="E01473")
    - |
      user: List the outstanding training for E10256.
      call: training_record(employee_id="E10256")
    - |
      user: Whose team is worker #287 in? I need the person they answer to.
      call: line_manager(employee_id="E00287")
    - |
      user: Draft a cheerful out-of-office reply for my vacation.

- topic: servers
  tools:
    disk_usage:
      description: "Show how full a server's disk is."
      parameters:
        server_id: {type: string, description: "The server"}
    uptime:
      description: "Show how long a server has been running since it last started."
      parameters:
        server_id: {type: string, description: "The server"}
    reboot:
      description: "Restart a server. Only use it when the user asks for a restart."
      parameters:
        server_id: {type: string, description: "The server"}
  dialogues:
    - |
      user: Will a 200 GB backup fit on nas2?
      call: disk_usage(server_id="nas2")
      result: used 930 GB of 1000 GB, 70 GB free
      answer: nas2 has 70 GB free, which is less than 200 GB, so no, it won't fit.
    - |
      user: Did Web-03 survive last night's power cut without going down?
      call: uptime(server_id="Web-03")
      result: up 41 days, 6 hours
      answer: Web-03 has been up for 41 days and 6 hours, so yes, it stayed up.
    - |
      user: Bounce server 14.
      call: reboot(server_id="14")
      result: Reboot started; expected back in 90 s.
      answer: Server 14 is rebooting and is expected back in 90 seconds.
    - |
      user: How's the storage on db_main?
      call: disk_usage(server_id="db_main")
      result: / 38% used | /var 91% used | /home 12% used
      answer: On db_main, / is 38% used, /var is 91% used and /home is 12% used.
    - |
      user: Restart app1, app2 and cache-7.
      call: reboot(server_id="app1")
      call: reboot(server_id="app2")
      call: reboot(server_id="cache-7")
    - |
      user: When was srv0042 last restarted?
      call: uptime(server_id="srv0042")
    - |
      user: free space on BUILD-eu-2
      call: disk_usage(server_id="BUILD-eu-2")
    - |
      user: Ugh, mailbox9 has frozen again. Turn it off and on, would you?
      call: reboot(server_id="mailbox9")
    - |
      user: How long has server 305 been up?
      call: uptime(server_id="305")
    - |
      user: Is the drive on logs.b nearly full?
      call: disk_usage(server_id="logs.b")
    - |
      user: What's the difference between a server and a desktop computer?

- topic: help desk
  tools:
    view_ticket:
      description: "Read a support ticket: its subject, who is handling it and the latest comment."
      parameters:
        ticket_id: {type: string, description: "The full ticket id, like 'TKT-24-0007'"}
    close_ticket:
      description: "Mark a support ticket as resolved."
      parameters:
        ticket_id: {type: string, description: "The full ticket id, like 'TKT-24-0007'"}
    new_ticket:
      description: "Report a new problem to IT support."
      parameters:
        summary: {type: string, description: "The problem in a few words"}
        priority: {type: string, enum: ["low", "normal", "urgent"], default: "normal", description: "How pressing it is"}
  dialogues:
    - |
      user: Is IT waiting on me for anything in 58?
      call: view_ticket(ticket_id="TKT-24-0058")
      result: Subject: VPN drops. Handler: Suki. Latest: "Please send us your log file."
      answer: The latest comment is "Please send us your log file.", so yes, they are waiting on you.
    - |
      user: Do I need to chase support about number 1310?
      call: view_ticket(ticket_id="TKT-24-1310")
      result: {"subject": "Dead monitor", "handler": "Arlo", "latest": "Replacement installed this morning."}
      answer: The latest comment says the replacement was installed this morning, so no, you needn't chase them.
    - |
      user: Close ticket 412.
      call: close_ticket(ticket_id="TKT-24-0412")
      result: TKT-24-0412 resolved
      answer: Ticket TKT-24-0412 is now resolved.
    - |
      user: Raise an urgent ticket: payroll laptop won't boot
      call: new_ticket(summary="payroll laptop won't boot", priority="urgent")
      result: Created TKT-24-1502, priority urgent, first reply within 1 hour
      answer: I created urgent ticket TKT-24-1502. You should get a first reply within 1 hour.
    - |
      user: Tickets 3 and 96 are both fixed, mark them done.
      call: close_ticket(ticket_id="TKT-24-0003")
      call: close_ticket(ticket_id="TKT-24-0096")
    - |
      user: Who's working on ticket #245?
      call: view_ticket(ticket_id="TKT-24-0245")
    - |
      user: Tell IT "printer on floor 2 is jammed".
      call: new_ticket(summary="printer on floor 2 is jammed")
    - |
      user: It sorted itself out, so you can shut ticket seventy-four.
      call: close_ticket(ticket_id="TKT-24-0074")
    - |
      user: show tkt-23-0881
      call: view_ticket(ticket_id="TKT-23-0881")
    - |
      user: Log a low priority issue for a sticky space bar.
      call: new_ticket(summary="sticky space bar", priority="low")
    - |
      user: Thanks, the support team were brilliant with my ticket.

- topic: encyclopedia
  general: true
  tools:
    search_encyclopedia:
      description: "Search an encyclopedia for facts about people, places, history, nature and science."
      parameters:
        query: {type: string, description: "The subject to look up"}
    bookmark_article:
      description: "Add an article to the user's reading list for later. Returns none of its text."
      parameters:
        title: {type: string, description: "The article"}
    show_reading_list:
      description: "List the articles that the user has bookmarked."
      parameters: {}
  dialogues:
    - |
      user: My friend bets me that the platypus lays eggs. Is she going to win?
      call: search_encyclopedia(query="platypus")
      result: Platypus: a semi-aquatic, egg-laying mammal of eastern Australia.
      answer: The platypus is an egg-laying mammal, so yes, she is going to win.
    - |
      user: Can I put Mount Kilimanjaro in my essay as a Kenyan mountain?
      call: search_encyclopedia(query="Mount Kilimanjaro")
      result: Mount Kilimanjaro is a dormant volcano in Tanzania, 5,895 m high.
      answer: Mount Kilimanjaro is in Tanzania, so no, you can't call it Kenyan.
    - |
      user: Look up the Rosetta Stone.
      call: search_encyclopedia(query="Rosetta Stone")
      result: {"title": "Rosetta Stone", "summary": "A stele bearing a decree of 196 BC in three scripts.", "found": 1799, "kept_at": "British Museum"}
      answer: The Rosetta Stone is a stele bearing a decree of 196 BC in three scripts. It was found in 1799 and is kept at the British Museum.
    - |
      user: What was the Treaty of Brindlewick?
      call: search_encyclopedia(query="Treaty of Brindlewick")
      result: No articles matched.
      answer: The encyclopedia has no article on the Treaty of Brindlewick.
    - |
      user: Find me some facts on Ada Lovelace and on Charles Babbage.
      call: search_encyclopedia(query="Ada Lovelace")
      call: search_encyclopedia(query="Charles Babbage")
    - |
      user: Tell me about the Hanseatic League.
      call: search_encyclopedia(query="Hanseatic League")
    - |
      user: Save the Plate tectonics article so I can read it on the train.
      call: bookmark_article(title="Plate tectonics")
    - |
      user: Which articles have I put aside?
      call: show_reading_list()
    - |
      user: Who was Mansa Musa?
      call: search_encyclopedia(query="Mansa Musa")
    - |
      user: bookmark Byzantine art
      call: bookmark_article(title="Byzantine art")
    - |
      user: I used to read my grandad's encyclopedia under the blankets. Happy days.

- topic: arithmetic
  general: true
  tools:
    evaluate:
      description: "Work out an arithmetic expression. Supports + - * / ** and brackets."
      parameters:
        expression: {type: string, description: "The whole expression, such as '(3 + 4) * 2'"}
    random_number:
      description: "Pick a whole number at random."
      parameters:
        low: {type: integer, description: "The smallest allowed"}
        high: {type: integer, description: "The largest allowed"}
    calculation_history:
      description: "Show the sums the user has already done on this calculator."
      parameters: {}
  dialogues:
    - |
      user: We have 14 coaches with 52 seats each. Will 700 people fit?
      call: evaluate(expression="14 * 52")
      result: 728
      answer: There are 728 seats, which is more than 700, so yes, they will fit.
    - |
      user: If I put away 135 a month for 18 months, will I reach 2500?
      call: evaluate(expression="135 * 18")
      result: 2430
      answer: You would have 2430, which is less than 2500, so no, you won't.
    - |
      user: What is ((48 - 13) * (6 + 2)) / 5?
      call: evaluate(expression="((48 - 13) * (6 + 2)) / 5")
      result: 56.0
      answer: It comes to 56.0.
    - |
      user: Calculate 91 / (7 - (3 + 4))
      call: evaluate(expression="91 / (7 - (3 + 4))")
      error: ZeroDivisionError: division by zero
      answer: That has no value, because it divides by zero.
    - |
      user: Which is bigger, (19 + 6) * 12 or 19 + (6 * 12)?
      call: evaluate(expression="(19 + 6) * 12")
      call: evaluate(expression="19 + (6 * 12)")
      result: 300
      result: 91
      answer: The first is 300 and the second is 91. 300 is more than 91, so (19 + 6) * 12 is bigger.
    - |
      user: Add eighty-six and 217, then multiply the total by nine.
      call: evaluate(expression="(86 + 217) * 9")
    - |
      user: 7.5*(120-(8+14)/2)
      call: evaluate(expression="7.5*(120-(8+14)/2)")
    - |
      user: What's three to the power of eleven, minus 15 percent of 640?
      call: evaluate(expression="3 ** 11 - 15 / 100 * 640")
    - |
      user: Draw a raffle number between 1 and 250.
      call: random_number(low=1, high=250)
    - |
      user: Remind me which calculations I did earlier.
      call: calculation_history()
    - |
      user: How can I get quicker at mental arithmetic?

- topic: measures
  general: true
  tools:
    convert_units:
      description: "Convert a length, weight, volume, speed or temperature from one unit to another."
      parameters:
        value: {type: number, description: "The quantity"}
        from_unit: {type: string, description: "The unit it is in"}
        to_unit: {type: string, description: "The unit wanted"}
    paper_size:
      description: "Gives the width and height of a named paper or envelope format."
      parameters:
        name: {type: string, description: "The format's name"}
    set_preferred_units:
      description: "Change the system of units that the app shows by default. Converts nothing."
      parameters:
        system: {type: string, enum: ["metric", "imperial"], description: "The system to show"}
  dialogues:
    - |
      user: My suitcase is 47 pounds and the airline allows 23 kg. Am I all right?
      call: convert_units(value=47, from_unit="pounds", to_unit="kg")
      result: 21.32
      answer: 47 pounds is 21.32 kg, which is less than 23 kg, so yes, you are all right.
    - |
      user: Will a 7 feet tall wardrobe stand under a ceiling of 205 cm?
      call: convert_units(value=7, from_unit="feet", to_unit="cm")
      result: 7 feet = 213.36 cm
      answer: 7 feet is 213.36 cm, which is more than 205 cm, so no, it won't.
    - |
      user: How big is A3?
      call: paper_size(name="A3")
      result: {"width_mm": 297, "height_mm": 420}
      answer: A3 is 297 mm wide and 420 mm high.
    - |
      user: Switch the app over to metric.
      call: set_preferred_units(system="metric")
      result: Preference saved: metric
      answer: The app now shows metric units.
    - |
      user: Give me 26.2 miles in kilometres and in yards.
      call: convert_units(value=26.2, from_unit="miles", to_unit="kilometres")
      call: convert_units(value=26.2, from_unit="miles", to_unit="yards")
    - |
      user: How many litres are there in twelve gallons?
      call: convert_units(value=12, from_unit="gallons", to_unit="litres")
    - |
      user: The recipe says 425 Fahrenheit but my oven is in Celsius.
      call: convert_units(value=425, from_unit="Fahrenheit", to_unit="Celsius")
    - |
      user: 18 knots to mph
      call: convert_units(value=18, from_unit="knots", to_unit="mph")
    - |
      user: What are the dimensions of a C5 envelope?
      call: paper_size(name="C5")
    - |
      user: From now on, show me everything in feet and pounds.
      call: set_preferred_units(system="imperial")
    - |
      user: Write a limerick about a man who measured everything in inches.

- topic: airport
  tools:
    security_wait:
      description: "Current queue time at an airport's security checkpoint."
      parameters:
        airport: {type: string, description: "Three-letter IATA code in capitals, e.g. 'CDG'"}
    list_lounges:
      description: "The lounges at an airport, with their facilities."
      parameters:
        airport: {type: string, description: "Three-letter IATA code in capitals, e.g. 'CDG'"}
    find_gate:
      description: "The departure gate and boarding time of a flight."
      parameters:
        flight: {type: string, description: "Flight number in capitals with no space, e.g. 'AF1280'"}
  dialogues:
    - |
      user: I've just dropped my bag at Heathrow and boarding closes in 25 minutes. Will I get through in time?
      call: security_wait(airport="LHR")
      result: 48 min
      answer: The security queue at LHR is 48 minutes, which is more than 25, so no, probably not.
    - |
      user: Is there somewhere I can freshen up during my stopover at Schiphol?
      call: list_lounges(airport="AMS")
      result: Tulip Lounge: showers, buffet. Canal Lounge: desks, bar.
      answer: The Tulip Lounge has showers, so yes, you can freshen up there.
    - |
      user: Which gate for lh 454?
      call: find_gate(flight="LH454")
      result: {"gate": "Z52", "terminal": 1, "boarding": "09:45"}
      answer: LH454 boards at 09:45 from gate Z52 in terminal 1.
    - |
      user: Where does ba 9912 board?
      call: find_gate(flight="BA9912")
      result: No gate assigned yet.
      answer: No gate has been assigned to BA9912 yet.
    - |
      user: Is security quicker at jfk or at Newark?
      call: security_wait(airport="JFK")
      call: security_wait(airport="EWR")
      result: JFK: 32 minutes
      result: EWR: 17 minutes
      answer: JFK is 32 minutes and Newark is 17 minutes. 17 is less than 32, so Newark is quicker.
    - |
      user: lounges at Singapore Changi
      call: list_lounges(airport="SIN")
    - |
      user: How long is the TSA line at lax?
      call: security_wait(airport="LAX")
    - |
      user: I'm on QF 11. When do they start letting us on?
      call: find_gate(flight="QF11")
    - |
      user: Does Dublin airport have a lounge with a kids' area?
      call: list_lounges(airport="DUB")
    - |
      user: Check the wait for the scanners at Frankfurt.
      call: security_wait(airport="FRA")
    - |
      user: How do you say "Where is my gate?" in Spanish?

- topic: gym
  tools:
    gym_occupancy:
      description: "Says how many people are in the gym at this moment."
      parameters: {}
    membership_expiry:
      description: "Says when the user's gym membership runs out."
      parameters: {}
    book_class:
      description: "Reserve the user a place in a fitness class."
      parameters:
        activity: {type: string, description: "The class"}
        weekday: {type: string, enum: ["mon", "tue", "wed", "thu", "fri", "sat", "sun"], description: "The day of the class"}
  dialogues:
    - |
      user: If I go and lift now, will I have to fight for a bench?
      call: gym_occupancy()
      result: 6 people (capacity 120)
      answer: There are 6 people in a gym that holds 120, so no, you shouldn't have to.
    - |
      user: I haven't worked out for months. Will the turnstile still let me in?
      call: membership_expiry()
      result: active, 73 days left
      answer: Your membership is active with 73 days left, so yes, it will.
    - |
      user: Get me into pilates on Thursday.
      call: book_class(activity="pilates", weekday="thu")
      result: Booked: pilates, Thu 18:15, Studio 2, bring a mat
      answer: You are booked for pilates on Thursday at 18:15 in Studio 2. Bring a mat.
    - |
      user: Book aqua aerobics for Sunday.
      call: book_class(activity="aqua aerobics", weekday="sun")
      error: No such class on that day.
      answer: I couldn't book it, because there is no aqua aerobics class on Sunday.
    - |
      user: Sign me up for spin on Monday and yoga on Friday.
      call: book_class(activity="spin", weekday="mon")
      call: book_class(activity="yoga", weekday="fri")
    - |
      user: How crowded is the gym?
      call: gym_occupancy()
    - |
      user: When do I have to renew my gym pass?
      call: membership_expiry()
    - |
      user: boxing, saturday, one spot please
      call: book_class(activity="boxing", weekday="sat")
    - |
      user: Give me a head count for the fitness centre.
      call: gym_occupancy()
    - |
      user: Until what date am I a member at the gym?
      call: membership_expiry()
    - |
      user: Why do muscles ache two days after the gym?

- topic: bin collection
  tools:
    next_collection:
      description: "Tells the resident when the council will next empty the bins on their street, and which bins."
      parameters:
        street: {type: string, description: "Street name"}
    report_missed_bin:
      description: "Files a complaint with the council that the bins on a street were not emptied."
      parameters:
        street: {type: string, description: "Street name"}
    which_bin:
      description: "Looks up the council's rule for disposing of an item."
      parameters:
        item: {type: string, description: "The thing to throw away"}
  dialogues:
    - |
      user: I live on Larch Avenue. Do I need to wheel anything to the kerb tonight?
      call: next_collection(street="Larch Avenue")
      result: tomorrow 07:00, green bin
      answer: The green bin is collected tomorrow at 07:00, so yes, put it out tonight.
    - |
      user: Can I just toss batteries in with the potato peelings?
      call: which_bin(item="batteries")
      result: Hazardous. Not accepted in any household bin; take to a drop-off point.
      answer: Batteries are hazardous and not accepted in any household bin, so no. Take them to a drop-off point.
    - |
      user: The lorry skipped Cobden Street again. Please let the council know.
      call: report_missed_bin(street="Cobden Street")
      result: {"reference": "MB-7731", "crew_returns": "within 48 hours"}
      answer: I reported it, with reference MB-7731. The crew will return within 48 hours.
    - |
      user: When is garbage day on Heron Walk?
      call: next_collection(street="Heron Walk")
      result: general waste: Tuesday | recycling: Thursday | garden waste: 19 May
      answer: On Heron Walk, general waste goes on Tuesday, recycling on Thursday and garden waste on 19 May.
    - |
      user: Where do pizza boxes and light bulbs go?
      call: which_bin(item="pizza boxes")
      call: which_bin(item="light bulbs")
    - |
      user: next recycling pickup, Old Kiln Road
      call: next_collection(street="Old Kiln Road")
    - |
      user: Nobody took our rubbish on Marsh Lane this morning and I want to complain.
      call: report_missed_bin(street="Marsh Lane")
    - |
      user: Is bubble wrap recyclable here?
      call: which_bin(item="bubble wrap")
    - |
      user: How should I get rid of a mattress?
      call: which_bin(item="mattress")
    - |
      user: Report uncollected trash on 5th Street.
      call: report_missed_bin(street="5th Street")
    - |
      user: Come up with a catchy slogan for our school's recycling week.

- topic: garden
  tools:
    soil_moisture:
      description: "read the moisture probe in a garden bed"
      parameters:
        bed: {type: string, description: "bed code, like BED-03"}
    planted_in:
      description: "list what was sown in a garden bed and when it can be picked"
      parameters:
        bed: {type: string, description: "bed code, like BED-03"}
    run_sprinkler:
      description: "turn on the sprinkler for a garden bed"
      parameters:
        bed: {type: string, description: "bed code, like BED-03"}
        minutes: {type: integer, default: 10, description: "how long to run"}
  dialogues:
    - |
      user: Should I take the watering can to bed 5?
      call: soil_moisture(bed="BED-05")
      result: 11% (dry)
      answer: The soil in BED-05 is dry, at 11% moisture, so yes, it needs water.
    - |
      user: Can I dig over bed twelve without killing anything?
      call: planted_in(bed="BED-12")
      result: garlic, sown in October, ready in July
      answer: BED-12 has garlic that will be ready in July, so no, digging would disturb it.
    - |
      user: Water bed 2 for a quarter of an hour.
      call: run_sprinkler(bed="BED-02", minutes=15)
      result: valve open, closes in 15 min
      answer: The sprinkler in BED-02 is on and will stop in 15 minutes.
    - |
      user: What's growing in bed 9?
      call: planted_in(bed="BED-09")
      result: null
      answer: Nothing is recorded as sown in BED-09.
    - |
      user: Which is wetter, bed 1 or bed 4?
      call: soil_moisture(bed="BED-01")
      call: soil_moisture(bed="BED-04")
      result: 44%
      result: 29%
      answer: BED-01 is at 44% and BED-04 is at 29%. 44 is more than 29, so BED-01 is wetter.
    - |
      user: Give the seventh bed a soak.
      call: run_sprinkler(bed="BED-07")
    - |
      user: How damp is the earth in bed no. 10?
      call: soil_moisture(bed="BED-10")
    - |
      user: When can I harvest bed-6?
      call: planted_in(bed="BED-06")
    - |
      user: sprinkler, BED-14, 5 mins
      call: run_sprinkler(bed="BED-14", minutes=5)
    - |
      user: The labels have blown away. Remind me what I put in bed eight.
      call: planted_in(bed="BED-08")
    - |
      user: I love how the garden smells first thing in the morning.

- topic: music player
  tools:
    now_playing:
      description: "Name the track that is on the speaker, with its artist and the time left."
      parameters: {}
    skip_track:
      description: "Jump to the next track."
      parameters: {}
    play_music:
      description: "Start playing a song, album, artist or playlist."
      parameters:
        name: {type: string, description: "What to play"}
        shuffle: {type: boolean, default: false, description: "Play in random order"}
  dialogues:
    - |
      user: That voice sounds familiar. Am I listening to Nina Simone?
      call: now_playing()
      result: "Feeling Good" by Nina Simone, 1:12 left
      answer: This is "Feeling Good" by Nina Simone, so yes, you are.
    - |
      user: I have to leave in two minutes. Will I get to hear the end of this?
      call: now_playing()
      result: {"track": "Slow Harbour", "artist": "The Tin Larks", "remaining": "6:40"}
      answer: "Slow Harbour" has 6:40 left, which is more than two minutes, so no, you won't.
    - |
      user: Ugh, not this one. Next!
      call: skip_track()
      result: Skipped to "Paper Kites at Noon"
      answer: I skipped to "Paper Kites at Noon".
    - |
      user: Put on Velvet Tractor.
      call: play_music(name="Velvet Tractor")
      result: Nothing in the library matches "Velvet Tractor".
      answer: I found nothing called "Velvet Tractor" in your library.
    - |
      user: Tell me what this song is called and then skip it.
      call: now_playing()
      call: skip_track()
    - |
      user: Shuffle my Road Trip playlist.
      call: play_music(name="Road Trip", shuffle=true)
    - |
      user: who sings this
      call: now_playing()
    - |
      user: I'm in the mood for Kind of Blue.
      call: play_music(name="Kind of Blue")
    - |
      user: Move on to the following song, please.
      call: skip_track()
    - |
      user: Play some Chopin, in any old order.
      call: play_music(name="Chopin", shuffle=true)
    - |
      user: What makes a song sound sad in a minor key?

- topic: buses
  tools:
    next_buses:
      description: "Live arrivals at a bus stop. Use this when someone wants to know when a bus is coming."
      parameters:
        stop: {type: string, description: "The stop's name"}
        route: {type: string, optional: true, description: "Only this route"}
    stop_facilities:
      description: "What a bus stop is equipped with: shelter, seats, ramp, ticket machine. Not for times."
      parameters:
        stop: {type: string, description: "The stop's name"}
    travelcard_credit:
      description: "The credit left on the user's bus card."
      parameters: {}
  dialogues:
    - |
      user: I'm five minutes' walk from Corn Exchange. Do I have to run for the 36?
      call: next_buses(stop="Corn Exchange", route="36")
      result: 36: in 14 min
      answer: The 36 comes in 14 minutes, which is more than your 5-minute walk, so no, you needn't run.
    - |
      user: My gran can't stand for long. Will she be all right waiting at Abbey Gate?
      call: stop_facilities(stop="Abbey Gate")
      result: shelter, bench, step-free kerb
      answer: Abbey Gate has a bench and a shelter, so yes, she can sit while she waits.
    - |
      user: What's due at Union Square?
      call: next_buses(stop="Union Square")
      result: [{"route": "4", "to": "Hospital", "min": 2}, {"route": "X9", "to": "Ferry Port", "min": 11}]
      answer: The 4 to Hospital is due in 2 minutes and the X9 to Ferry Port in 11 minutes.
    - |
      user: When's the next N7 from Tanyard?
      call: next_buses(stop="Tanyard", route="N7")
      result: no more departures today
      answer: There are no more N7 departures from Tanyard today.
    - |
      user: Check my bus card, and see what's coming to Town Hall.
      call: travelcard_credit()
      call: next_buses(stop="Town Hall")
    - |
      user: Does the Priory Road stop have a ticket machine?
      call: stop_facilities(stop="Priory Road")
    - |
      user: How much is left on my travelcard?
      call: travelcard_credit()
    - |
      user: 12A at Museum Street, how long?
      call: next_buses(stop="Museum Street", route="12A")
    - |
      user: Is the bus stop at Kings Weir wheelchair accessible?
      call: stop_facilities(stop="Kings Weir")
    - |
      user: I've been standing at Maple Cross for ages. Is any bus on its way?
      call: next_buses(stop="Maple Cross")
    - |
      user: Why are London buses red?

- topic: company cars
  tools:
    battery_range:
      description: "Reports the charge of an electric company car and how far it can drive on it."
      parameters:
        plate: {type: string, description: "Number plate, upper case without spaces or dashes, e.g. 'AB12CDE'"}
    service_due:
      description: "Reports when a company car must next go to the garage for maintenance."
      parameters:
        plate: {type: string, description: "Number plate, upper case without spaces or dashes, e.g. 'AB12CDE'"}
    lock_car:
      description: "Locks the doors of a company car remotely."
      parameters:
        plate: {type: string, description: "Number plate, upper case without spaces or dashes, e.g. 'AB12CDE'"}
  dialogues:
    - |
      user: The client is 140 km away. Will kv21 zzt get me there without a stop?
      call: battery_range(plate="KV21ZZT")
      result: 82%, 305 km
      answer: KV21ZZT has 82% charge and 305 km of range, which is more than 140 km, so yes, it will.
    - |
      user: Do I have to book a mechanic for LM70 QRX this week?
      call: service_due(plate="LM70QRX")
      result: next service in 7 months
      answer: The next service for LM70QRX is in 7 months, so no, not this week.
    - |
      user: I think I left yd19-pfa open. Lock it.
      call: lock_car(plate="YD19PFA")
      result: {"locked": true, "at": "18:07"}
      answer: YD19PFA was locked at 18:07.
    - |
      user: How much charge has zz00 aaa got?
      call: battery_range(plate="ZZ00AAA")
      result: ZZ00AAA is not in the fleet.
      answer: I found no reading, because ZZ00AAA is not in the fleet.
    - |
      user: Which can go further, bn22 hjk or bn22 hjl?
      call: battery_range(plate="BN22HJK")
      call: battery_range(plate="BN22HJL")
      result: 35%, 120 km
      result: 64%, 236 km
      answer: BN22HJK has 120 km and BN22HJL has 236 km. 236 is more than 120, so BN22HJL can go further.
    - |
      user: When's the next inspection for the van with plate RE68 UWO?
      call: service_due(plate="RE68UWO")
    - |
      user: secure the doors on gx23mmv
      call: lock_car(plate="GX23MMV")
    - |
      user: Battery level of SA71TTD?
      call: battery_range(plate="SA71TTD")
    - |
      user: Is wp-20-nce overdue for maintenance?
      call: service_due(plate="WP20NCE")
    - |
      user: I've handed the keys in, so please lock up Hf24 Oby.
      call: lock_car(plate="HF24OBY")
    - |
      user: How does regenerative braking work in an electric car?

- topic: hotel
  tools:
    housekeeping_state:
      description: "Check whether a hotel room has been cleaned."
      parameters:
        room: {type: integer, description: "Room number"}
    room_bill:
      description: "Get the unpaid charges on a hotel room."
      parameters:
        room: {type: integer, description: "Room number"}
    wake_up_call:
      description: "Arrange for reception to ring a room at a given time."
      parameters:
        room: {type: integer, description: "Room number"}
        time: {type: string, description: "24-hour time, such as 06:45"}
  dialogues:
    - |
      user: The new guests for 214 are here early. Can I send them up?
      call: housekeeping_state(room=214)
      result: cleaned and inspected at 11:20
      answer: Room 214 was cleaned and inspected at 11:20, so yes, you can send them up.
    - |
      user: Can the couple in 508 just drop the key and walk out?
      call: room_bill(room=508)
      result: outstanding: 86.00 EUR
      answer: Room 508 still owes 86.00 EUR, so no, they need to pay first.
    - |
      user: Wake me at quarter past six in the morning, I'm in room 33.
      call: wake_up_call(room=33, time="06:15")
      result: Scheduled for 06:15.
      answer: Reception will ring room 33 at 06:15.
    - |
      user: What's been charged to room 1102?
      call: room_bill(room=1102)
      result: minibar 14.50; laundry 22.00; breakfast 18.00; total 54.50 EUR
      answer: Room 1102 has 14.50 for the minibar, 22.00 for laundry and 18.00 for breakfast, a total of 54.50 EUR.
    - |
      user: Have 301 and 302 been made up?
      call: housekeeping_state(room=301)
      call: housekeeping_state(room=302)
    - |
      user: How much does room four hundred and six owe?
      call: room_bill(room=406)
    - |
      user: I'm having a nap in 719. Ring me at 4:30 pm.
      call: wake_up_call(room=719, time="16:30")
    - |
      user: is room 12 still dirty
      call: housekeeping_state(room=12)
    - |
      user: Show the tab for suite 900.
      call: room_bill(room=900)
    - |
      user: 5 am alarm call for 127, please.
      call: wake_up_call(room=127, time="05:00")
    - |
      user: Write a two-line review of a hotel with a lovely view and thin walls.

- topic: invoices
  tools:
    invoice_lookup:
      description: "Returns an invoice's customer, total, due date and whether it has been paid."
      parameters:
        number: {type: string, description: "Invoice number, written as INV/0153"}
    send_payment_reminder:
      description: "Sends the customer a polite reminder to pay an invoice."
      parameters:
        number: {type: string, description: "Invoice number, written as INV/0153"}
    void_invoice:
      description: "Cancels an invoice that was issued by mistake."
      parameters:
        number: {type: string, description: "Invoice number, written as INV/0153"}
        reason: {type: string, optional: true, description: "Why it is cancelled"}
  dialogues:
    - |
      user: Do I have grounds to be cross with the client over invoice 88?
      call: invoice_lookup(number="INV/0088")
      result: Fernhill Bakery, 1,240.00 GBP, unpaid, 45 days overdue
      answer: Fernhill Bakery's invoice for 1,240.00 GBP is unpaid and 45 days overdue, so yes, you do.
    - |
      user: Should I keep 2017 on my list of bills to chase?
      call: invoice_lookup(number="INV/2017")
      result: {"customer": "Oakum Ltd", "total": "380.00 GBP", "paid": true}
      answer: Oakum Ltd has paid the 380.00 GBP, so no, you can take it off the list.
    - |
      user: Nudge the customer about invoice 605.
      call: send_payment_reminder(number="INV/0605")
      result: Reminder 2 sent to Brightwell Studio.
      answer: I sent Brightwell Studio reminder 2 for INV/0605.
    - |
      user: Scrap invoice 9.
      call: void_invoice(number="INV/0009")
      error: INV/0009 does not exist
      answer: Nothing was cancelled, because INV/0009 does not exist.
    - |
      user: Send reminders for invoices 71 and 140.
      call: send_payment_reminder(number="INV/0071")
      call: send_payment_reminder(number="INV/0140")
    - |
      user: When is inv 332 due?
      call: invoice_lookup(number="INV/0332")
    - |
      user: Void invoice #1264, reason: wrong address
      call: void_invoice(number="INV/1264", reason="wrong address")
    - |
      user: Still no money for invoice forty-five. Ask them again to pay up.
      call: send_payment_reminder(number="INV/0045")
    - |
      user: Who did we bill on INV/0790?
      call: invoice_lookup(number="INV/0790")
    - |
      user: Please cancel INV-26 as a duplicate.
      call: void_invoice(number="INV/0026", reason="duplicate")
    - |
      user: What does "net 30" mean on an invoice?

- topic: canteen
  tools:
    dish_allergens:
      description: "Lists the allergens in a canteen dish."
      parameters:
        dish: {type: string, description: "The dish"}
    dish_nutrition:
      description: "Gives the calories, protein and salt in one serving of a canteen dish."
      parameters:
        dish: {type: string, description: "The dish"}
    todays_menu:
      description: "Shows what the canteen is serving today."
      parameters:
        meal: {type: string, enum: ["breakfast", "lunch", "dinner"], default: "lunch", description: "Which meal"}
        vegetarian: {type: boolean, default: false, description: "Show only meat-free dishes"}
  dialogues:
    - |
      user: Peanuts put me in hospital. Can I have the noodle salad?
      call: dish_allergens(dish="noodle salad")
      result: peanuts, soy, sesame
      answer: The noodle salad contains peanuts, soy and sesame, so no, don't have it.
    - |
      user: My diet leaves me 500 kcal for today. Can I squeeze in the lentil soup?
      call: dish_nutrition(dish="lentil soup")
      result: {"kcal": 290, "protein_g": 16, "salt_g": 1.4}
      answer: The lentil soup has 290 kcal, which is less than 500, so yes, you can.
    - |
      user: What's for dinner in the canteen?
      call: todays_menu(meal="dinner")
      result: Starter: tomato soup / Mains: fish pie, bean chilli / Dessert: plum crumble
      answer: Dinner is tomato soup, then fish pie or bean chilli, with plum crumble for dessert.
    - |
      user: Which allergens are in the fruit cup?
      call: dish_allergens(dish="fruit cup")
      result: []
      answer: No allergens are listed for the fruit cup.
    - |
      user: Which has fewer calories, the lasagne or the chicken curry?
      call: dish_nutrition(dish="lasagne")
      call: dish_nutrition(dish="chicken curry")
      result: 610 kcal, 31 g protein, 2.2 g salt
      result: 740 kcal, 38 g protein, 2.6 g salt
      answer: The lasagne has 610 kcal and the chicken curry has 740 kcal. 610 is less than 740, so the lasagne has fewer calories.
    - |
      user: I don't eat meat. What can I get for breakfast downstairs?
      call: todays_menu(meal="breakfast", vegetarian=true)
    - |
      user: Is there gluten in the mushroom risotto?
      call: dish_allergens(dish="mushroom risotto")
    - |
      user: protein in the tuna wrap
      call: dish_nutrition(dish="tuna wrap")
    - |
      user: What's the cafeteria cooking today?
      call: todays_menu()
    - |
      user: How salty is the canteen's ramen, in grams?
      call: dish_nutrition(dish="ramen")
    - |
      user: That canteen lunch was delicious, I'm stuffed.

- topic: roads
  tools:
    traffic_delays:
      description: "Get the jams, accidents and closures on a road at present."
      parameters:
        road: {type: string, description: "The road's name or number"}
    road_toll:
      description: "Get the toll for using a road, bridge or tunnel."
      parameters:
        road: {type: string, description: "The road's name or number"}
        vehicle: {type: string, enum: ["car", "motorbike", "lorry"], default: "car", description: "The kind of vehicle"}
    service_areas:
      description: "Get the rest stops along a road and what each one offers."
      parameters:
        road: {type: string, description: "The road's name or number"}
  dialogues:
    - |
      user: I take the M62 to work. Should I set off early?
      call: traffic_delays(road="M62")
      result: Accident at junction 24, two lanes closed, delay 50 min
      answer: An accident at junction 24 is causing a 50-minute delay on the M62, so yes, set off early.
    - |
      user: Do I need coins to ride my motorbike over the Kestrel Bridge?
      call: road_toll(road="Kestrel Bridge", vehicle="motorbike")
      result: motorbike: no charge
      answer: There is no charge for a motorbike on the Kestrel Bridge, so no, you don't need coins.
    - |
      user: Where can we take a break on the A9?
      call: service_areas(road="A9")
      result: km 42 Birchmoor (fuel, toilets); km 118 High Pass (cafe, playground, toilets)
      answer: You can stop at Birchmoor at km 42, with fuel and toilets, or High Pass at km 118, with a cafe, a playground and toilets.
    - |
      user: Any hold-ups on Route 17?
      call: traffic_delays(road="Route 17")
      result: {"incidents": []}
      answer: No incidents are reported on Route 17, so no, there are no hold-ups.
    - |
      user: How's the traffic on the I-5 and the I-405?
      call: traffic_delays(road="I-5")
      call: traffic_delays(road="I-405")
    - |
      user: What does a truck pay for the Mont Blanc Tunnel?
      call: road_toll(road="Mont Blanc Tunnel", vehicle="lorry")
    - |
      user: The kids need a toilet. Anywhere to pull in along the E45?
      call: service_areas(road="E45")
    - |
      user: is the North Circular moving
      call: traffic_delays(road="North Circular")
    - |
      user: How much is the toll on the AP-68?
      call: road_toll(road="AP-68")
    - |
      user: List the petrol stops on Highway 401.
      call: service_areas(road="Highway 401")
    - |
      user: Got any games to keep children happy in a traffic jam?

- topic: university courses
  tools:
    seats_left:
      description: "How many places remain on a university course."
      parameters:
        course: {type: string, description: "Course code: the subject's first four letters in capitals, a dash and the number, e.g. 'HIST-210'"}
    prerequisites:
      description: "Which courses must be passed before taking a university course."
      parameters:
        course: {type: string, description: "Course code: the subject's first four letters in capitals, a dash and the number, e.g. 'HIST-210'"}
    exam_details:
      description: "The date, hall and rules of a university course's final exam."
      parameters:
        course: {type: string, description: "Course code: the subject's first four letters in capitals, a dash and the number, e.g. 'HIST-210'"}
  dialogues:
    - |
      user: I've never studied the subject before. Would they let me into Philosophy 105?
      call: prerequisites(course="PHIL-105")
      result: none
      answer: PHIL-105 has no prerequisites, so yes, you can take it as a beginner.
    - |
      user: Should I pack my calculator for the last day of stat 240?
      call: exam_details(course="STAT-240")
      result: 11 June 09:00, Great Hall. Calculators are not allowed.
      answer: Calculators are not allowed in the STAT-240 exam, so no, leave it at home.
    - |
      user: When and where is the Chemistry 301 final?
      call: exam_details(course="CHEM-301")
      result: {"date": "4 December", "start": "14:00", "hall": "Science Block B", "hours": 3}
      answer: The CHEM-301 final is on 4 December at 14:00 in Science Block B, and lasts 3 hours.
    - |
      user: How many places are open in music 999?
      call: seats_left(course="MUSI-999")
      result: Course not found
      answer: No course was found with the code MUSI-999.
    - |
      user: Which has more places left, econ 101 or psych 110?
      call: seats_left(course="ECON-101")
      call: seats_left(course="PSYC-110")
      result: 27
      result: 3
      answer: ECON-101 has 27 places and PSYC-110 has 3. 27 is more than 3, so ECON-101 has more places left.
    - |
      user: What do I need to have passed before Physics 320?
      call: prerequisites(course="PHYS-320")
    - |
      user: is math215 full
      call: seats_left(course="MATH-215")
    - |
      user: Is the Biology 150 exam open book?
      call: exam_details(course="BIOL-150")
    - |
      user: Prereqs for LING-402, please.
      call: prerequisites(course="LING-402")
    - |
      user: My roommate wants to join me in Geology 118. Is there still space?
      call: seats_left(course="GEOL-118")
    - |
      user: What's the best way to revise for three exams in one week?
