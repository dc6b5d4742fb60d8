"""The seventh set of made-up forms."""

from printing import GOODS, TOWNS, facts, side, table


def garage_invoice(f):
    v = f.value
    f.row((50, -545), "*Hill Motors", f"Invoice {v('no', f.int(10000, 99999))}", size=14, down=18)
    f.row((50, -545), "Unit 2, Mill Yard", v("date", f.date("%d/%m/%Y")), down=36)
    xs = (50, 150, 260, 370, 470)
    f.row(xs, "Reg. no", "Make", "Model", "Mileage", "Adviser", size=7, down=11)
    car = f"AB{f.int(10, 99)} XYZ", f.pick("Ford", "Kia"), f.pick("Van", "Estate 1.6", "Coupe")
    f.row(xs, *map(v, "abcde", (*car, f.int(900, 99000), f.person())), down=30)
    xs = (50, 130, -400, -470, -545)
    f.heads(xs, "Code", "Work done", "Hours", "Rate", "Net")
    for name in f.some(GOODS, 1, 6):
        f.row(xs, *f.item(f"P{f.int(100, 999)}", name, f.decimal(0, 5), f.money(90), f.money()))
    f.y = 160
    for label in ("Labour", "Parts", "VAT @ 20%", "To pay"):
        f.row((-470, -545), label, v(label, f.money()))


def cheque_advice(f):
    v = f.value
    f.font = "Courier"
    f.line(f"REMITTANCE ADVICE          CHECK NO  {v('no', f.int(100000, 999999))}")
    f.line(
        f"VENDOR  {v('vendor', f.int(1000, 9999))}               DATE      " + f.date("%m/%d/%y")
    )
    f.skip()
    xs = (50, 150, -330, -430, -540)
    f.row(xs, "INVOICE", "INV DATE", "GROSS", "DISCOUNT", "NET")
    f.line("-" * 82)
    for at in range(f.int(1, 9)):
        f.row(
            xs, *f.item(f.int(10000, 99999), f.date("%m/%d/%y", -at), *(f.money() for _ in "abc"))
        )
    f.line("-" * 82)
    f.row(xs, "", "TOTALS", *(v(name, f.money(9000)) for name in ("gross", "discount", "net")))


def tide_table(f):
    v = f.value
    f.line(f"*Tides at {v('port', f.town())} for {v('month', f.date('%B %Y'))}", size=14, down=30)
    xs = (50, 140, 200, 300, 360)
    f.heads((160, 320), "High water", "Low water")
    f.heads(xs, "Day", "Time", "Height", "Time", "Height")
    for day in range(1, 29 + f.number % 3):
        f.row(xs, *f.item(day, f.time(), f.decimal(3, 6), f.time(), f.decimal(0, 2)), size=9)
    f.skip()
    f.line(f"Highest tide of the month: {v('highest', f.decimal(5, 7) + ' m')}")


def discharge_summary(f):
    v = f.value
    f.line("*Discharge Summary", size=15, down=30)
    for left, right in (("Patient", "Ward"), ("Admitted", "Discharged"), ("Consultant", "GP")):
        one, two = (f.date(), f.date(days=4)) if left == "Admitted" else (f.person(), f.town())
        f.row((50, 130, 320, 400), f"*{left}", v(left, one), f"*{right}", v(right, two))
    for heading in ("Diagnosis", "Course", *["Allergies"] * (f.number % 2), "Follow-up"):
        f.skip(8)
        f.line(f"*{heading}", size=11)
        f.paragraph(v(heading, f.prose(3, 45)))
    f.line(f"Signed by {v('by', f.person())} on {v('on', f.date('%d/%m/%Y', 4))}")


def egg_market(f):
    v = f.value
    f.row((50, 400), "*Egg Market Report", v("date", f.date("%a %b %d, %Y")), size=12, down=30)
    for region in ("NORTHEAST", "MIDWEST"):
        f.line(f"*{region}")
        xs = (50, 200, 300, 400)
        f.row(xs, "CLASS", "RANGE", "MOSTLY", "AVERAGE")
        for size in ("EXTRA LARGE", "LARGE", "MEDIUM"):
            spans = (v(region + size + n, f"{f.int(100, 150)}-{f.int(151, 200)}") for n in "ab")
            f.row(xs, size, *spans, v(region + size, f.money(200)))
        f.skip()


def customs_receipt(f):
    v = f.value
    f.line("*PAYMENT RECEIPT", 300, centred=True, size=14, down=30)
    values = {"Receipt No": f"R/{f.int(1000, 9999)}", "Received from": f.person()}
    values |= {"Office": f.town(), "Mode": f.pick("Cash", "Card", "Bank transfer")}
    for label, value in values.items():
        f.line(f"{label} {'.' * (40 - len(label))} {v(label, value)}")
    f.skip()
    for name in f.some(["Import duty", "Excise", "Port levy", "Storage", "Penalty"], 1, 5):
        f.row((70, -400), *f.item(name, f.money()))
    f.row((70, -400), "*Total paid", "*" + v("total", f.money(5000)), down=60)
    f.line(v("officer", f.person()), 400, down=12)
    f.line("Collecting officer", 400, size=8)


def school_report(f):
    v = f.value
    head = {
        "Pupil": f.person(),
        "Class": f"{f.int(1, 9)}{f.pick('A', 'B')}",
        "Days absent": f.int(0, 9),
    }
    rows = [
        f.item(
            subject, v(subject, f.pick("A", "B+", "C")), f.pick("Good", "Excellent"), f.prose(4, 22)
        )
        for subject in ("English", "Mathematics", "Science", "History", "Music")
    ]
    return (
        f"<h2>Report for Term {v('term', f.int(1, 3))}</h2>{facts(f, head, width=50)}"
        + table(["Subject", "Grade", "Effort", "Comment"], rows, "ruled")
        + f"<p>Class teacher: {v('teacher', f.person())}</p>"
    )


def cloud_bill(f):
    v = f.value
    head = {"Invoice Number:": f.int(10**8, 10**9), "Invoice Date:": f.date("%B %d, %Y")}
    rows = []
    for name in f.some(["Compute", "Storage", "Database", "Network", "Support"], 2, 5):
        cells = f.item(name, "$" + f.money())
        rows.append([f"<b>{cell}" for cell in cells])
    period = f"{f.date('%B %d', -30)} - {f.date('%B %d, %Y')}"
    return (
        side(f"Account number:<br><b>{v('account', f.int(10**11, 10**12))}</b>", facts(f, head))
        + f"<p>This invoice is for the billing period {v('period', period)}</p>"
        + table(["Service", "Charges"], rows, "lined figures")
        + side("<b>Total for this invoice</b>", f"<b>{v('total', '$' + f.money(5000))}</b>")
    )


def fire_situation(f):
    v = f.value
    top = {"Preparedness level": f.int(1, 5), "New large fires": f.int(0, 20)}
    top |= {"Fires contained": f.int(0, 20), "Acres to date": f"{f.int(1000, 900000):,}"}
    rows = [
        f.item(f"{town} Creek", f"{f.int(100, 90000):,}", f.int(0, 100), f.pick("FS", "ST"), cost)
        for town in f.some(TOWNS, 2, 10)
        for cost in [f.pick("NR", f"{f.int(1, 900)}K", f.decimal(1, 9) + "M")]
    ]
    return (
        f"<center><b>Incident Situation Report<br>{v('date', f.date('%A, %B %d, %Y'))} – 0730 MDT"
        f"</b></center>{facts(f, top, width=50)}<p>{f.prose(20, 50)}</p>"
    ) + table(["Incident Name", "Total<br>Acres", "%<br>Ctn", "Owner", "$$<br>CTD"], rows, "ruled")


def facture(f):
    v = f.value

    def euro():
        return f.money(3000).replace(",", " ").replace(".", ",") + " €"

    rows = [f.item(name, f.int(1, 9), euro(), "20 %", euro()) for name in f.some(GOODS, 1, 5)]
    sums = {"Total HT": euro(), "TVA": euro(), "Total TTC": euro()}
    client = f"{v('client', f.person())}<br>{v('rue', f'{f.int(1, 90)} rue du Port')}<br>"
    return (
        f"<h2>Facture n° {v('no', f'F2024-{f.int(100, 999)}')}</h2>"
        f"Émise le {v('date', f.date('%d/%m/%Y'))}<br>Échéance : {v('due', f.date('%d/%m/%Y', 30))}"
        + side("<p>Atelier Morel<br>3 place Haute<br>69001 Lyon", "<p>" + client + "75011 Paris")
        + table(["Désignation", "Qté", "PU HT", "TVA", "Total HT"], rows, "lined figures")
        + side("Paiement par virement", facts(f, sums, "figures"))
    )


def precinct_result(f):
    v = f.value
    names = ("Ada Berg (Blue)", "Omar Park (Green)", "Hana Ito (Red)", "Write-in")
    rows = [f.item(n, v(n, f.int(0, 900)), f.money(60) + "%", f.int(0, 400)) for n in names]
    total = ["Total Votes Cast", v("total", f.int(900, 3000)), "100.00%", f.int(0, 900)]
    stats = {"Registered Voters": f.int(1000, 5000), "Voter Turnout": f.money(90) + "%"}
    return (
        side("Summary Results Report<br>General Election", "OFFICIAL RESULTS")
        + f"<h3>{v('precinct', f'{f.town()} {f.number + 1}')}</h3>{facts(f, stats, width=50)}"
        + "<b>Mayor</b><br>Vote For 1"
        + table(["", "TOTAL", "VOTE %", "Mail"], [*rows, total], "lined figures", 80)
    )


def booking_confirmation(f):
    v = f.value
    stay = [
        f"<small>{k}</small><h3>{v(k, f.date('%a %d %b %Y', days))}</h3>from {f.int(10, 15)}:00"
        for k, days in (("CHECK-IN", 0), ("CHECK-OUT", 3))
    ]
    stay += [f"<small>{k}</small><h3>{v(k, f.int(1, 5))}</h3>" for k in ("ROOMS", "NIGHTS")]
    return (
        side(
            f"<h2>{v('hotel', f.town() + ' Lodge')}</h2>",
            f"CONFIRMATION NUMBER: {v('no', f'{f.int(1000, 9999)}.{f.int(100, 999)}')}<br>"
            f"PIN CODE: {v('pin', f.int(1000, 9999))}",
        )
        + f"{side(*stay)}<p>Guest name: {v('guest', f.person())} / for {f.int(2, 4)} people.</p>"
        + side("<b>Price</b>", f"<b>{v('price', '€ ' + str(f.int(90, 900)))}</b>")
    )
