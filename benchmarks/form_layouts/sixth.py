"""The sixth set of made-up forms."""

from printing import GOODS, TOWNS, facts, side, table, tiles


def subscription_invoice(f):
    v = f.value
    due, total = f.date("%B %d, %Y", 14), "$" + f.money()
    head = {"Invoice number": f"8F2A{f.int(10, 99)}-00{f.number + 10}", "Date due": due}
    buyer = [v("buyer", f.person()), v("street", f.street()), f"{f.town()} {f.int(10000, 99999)}"]
    buyer += ["Canada", v("email", f"user{f.int(1, 99)}@example.org")]
    rows = []
    for name in f.some(GOODS, 1, 4):
        cells = f.item(name, f.int(1, 9), "$" + f.money(90), "$" + f.money())
        rows.append([f"{name}<br><small>{f.date('%b %d')} – {f.date('%b %d, %Y', 30)}", *cells[1:]])
    rows += [
        ["", k, "", v(k, x)] for k, x in (("Subtotal", "$" + f.money()), ("Amount due", total))
    ]
    return (
        f"<h1>Invoice</h1>{facts(f, head, width=45)}"
        + side(
            "<b>Northwind Cloud</b><br>5 Quay Street<br>Bristol BS1 4DB<br>help@example.com",
            "<b>Bill to</b><br>" + "<br>".join(buyer),
            "",
        )
        + f"<h3>{total} USD due {due}</h3>"
        + table(["Description", "Qty", "Unit price", "Amount"], rows, "figures lined")
    )


def tax_invoice(f):
    v = f.value
    box = {"Invoice No.": f"GS/{f.int(100, 999)}/24", "Dated": f.date("%d-%b-%y")}
    box |= {"Delivery Note": f"DN{f.int(10, 99)}", "Terms of Payment": f.pick("Cash", "30 Days")}
    cells = [f"{k}<br><b>{v(k, x)}</b>" for k, x in box.items()]
    buyer = f"Buyer<br><b>{v('buyer', f.person())}</b><br>{f.street()}<br>GSTIN : "
    top = [["<b>Sharma Traders</b><br>12 Market Road", *cells[:2]]]
    top += [[buyer + v("gstin", f"27AAC{f.int(1000, 9999)}Z"), *cells[2:]]]
    rows = [
        f.item(at, name, f.int(1000, 9999), f"{f.int(1, 50)} Nos", f.money(), f.money(9000))
        for at, name in enumerate(f.some(GOODS, 1, 6), 1)
    ]
    rows += [["", f"<i>{k}", "", "", "", v(k, f.money())] for k in ("CGST", "SGST")]
    rows += [["", "Total", "", "", "", "<b>" + v("total", "₹ " + f.money(20000))]]
    head = ["Sl<br>No.", "Description of Goods", "HSN/SAC", "Quantity", "Rate", "Amount"]
    words = v("words", f"INR {f.pick('Two', 'Nine')} Thousand {f.pick('Ten', 'Forty Six')} Only")
    return (
        f"<center><b>Tax Invoice</b></center>{table(None, top, 'ruled')}"
        f"{table(head, rows, 'ruled figures')}Amount Chargeable (in words)<br><b>{words}</b>"
    )


def water_bill(f):
    v = f.value
    account = {"Account number": f.int(10**7, 10**8), "Bill date": f.date(), "Tariff": f.town()}
    summary = {k: "£" + f.money() for k in ("Last bill", "Payments received", "New charges")}
    meter = [f"M{f.int(1000, 9999)}", f.int(100, 499), f.int(500, 900), f"{f.int(5, 90)} m³"]
    names = ["Meter", "Previous reading", "Current reading", "Used"]
    return (
        "<h2>Your water bill</h2>"
        + side(
            f"{v('name', f.person())}<br>{v('street', f.street())}<br>{f.town()}",
            facts(f, account),
        )
        + f"<p>Please pay <b>{v('pay', '£' + f.money())}</b> by {v('by', f.date(days=21))}.</p>"
        + f"<h3>Account summary</h3>{facts(f, summary, 'figures lined', 60)}"
        + table(names, [list(map(v, names, meter))], "ruled")
    )


def earthquake_report(f):
    v = f.value
    event = {
        "Date/Time": f"{f.date('%d %b %Y')} - {f.time()}:10 AM",
        "Location": f"{f.decimal(5, 19)}°N, {f.decimal(120, 126)}°E - {f.int(2, 90)} km of "
        + f.town(),
        "Depth of Focus (Km)": f"0{f.int(10, 99)}",
        "Origin": f.pick("TECTONIC", "TECTONIC", "VOLCANIC"),
        "Magnitude": f"Ms {f.decimal(2, 6)}",
    }
    more = {"Expecting Damage": f.pick("YES", "NO"), "Prepared by": f.pick("AB/CD", "EF/GH/IJ")}
    rows = [[k, ":", v(k, x)] for k, x in (event | more).items()]
    return f"<center><h3>EARTHQUAKE INFORMATION NO.: {v('no', f.int(1, 4))}</h3></center>" + table(
        None, rows, "", 90
    )


def treasury_auction(f):
    v = f.value
    terms = {"Term and Type of Security": f"{f.pick(4, 13, 26)}-Week Bill"}
    terms |= {"High Rate": f.decimal(3, 6) + "25%", "Allotted at High": f.decimal(1, 99) + "%"}
    terms |= {"Issue Date": f.date("%B %d, %Y", 3), "Maturity Date": f.date("%B %d, %Y", 90)}
    rows = [
        [k, *(v(f"{k} {c}", f"${f.int(10**6, 10**9):,}") for c in "ta")]
        for k in ("Competitive", "Noncompetitive", "Foreign", "<b>Subtotal", "Reserve", "<b>Total")
    ]
    return (
        side(f"For Immediate Release<br>{v('date', f.date('%B %d, %Y'))}", "CONTACT: Debt Office")
        + f"<center><h3>AUCTION RESULTS</h3></center>{facts(f, terms, 'figures')}"
        + table(["", "Tendered", "Accepted"], rows, "figures")
        + f"<p>Bid-to-Cover Ratio: {v('cover', f.decimal(2, 4))}</p>"
    )


def police_log(f):
    v = f.value
    rows = [
        f.item(
            f"24-{f.int(10000, 99999)}",
            f"{f.date('%m/%d/%Y', at // 9)} {f.time()}",
            f.pick("Theft", "Noise complaint", "Lost property found in a public building"),
            f.street(),
            f.pick("Closed", "Open", "Referred to another agency"),
        )
        for at in range(f.int(4, 45))
    ]
    return (
        f"<h2>Daily Crime Log</h2><p>From {v('from', f.date('%m/%d/%Y'))} To "
        f"{v('to', f.date('%m/%d/%Y', 6))}</p>"
        + table(["Case #", "Reported", "Nature", "Location", "Disposition"], rows, "ruled")
        + f"<p>Total Incidents: {v('count', len(rows))}</p>"
    )


def tea_auction(f):
    v = f.value
    rows = [f.item(k, *(f.money(2000) for _ in range(4))) for k in TOWNS[:7]]
    for at in range(1, 5):
        v(f"c{at}", rows[2][at])
    year = f.day.year
    head = "<tr><th rowspan=2>Elevation<th colspan=2>Weekly average<th colspan=2>To date<tr>"
    return (
        f"<h3>SALE NO. {v('sale', f.number + 10)} OF {v('date', f.date().upper())}</h3>"
        f"<p>A total of {v('kg', f.decimal(4, 7))} million kg was on offer, in "
        f"{v('lots', f.int(9000, 12000))} lots.</p>"
    ) + table(None, rows, "ruled centred").replace(
        "<thead>", "<thead>" + head + f"<th>{year}<th>{year - 1}" * 2
    )


def train_ticket(f):
    v = f.value
    trip = {"PNR": f.int(10**9, 9 * 10**9), "Train No./Name": f"{f.int(100, 999)} / {f.town()} EXP"}
    trip |= {"Class": f.pick("SLEEPER (SL)", "THIRD AC (3A)")}
    more = {"Quota": f.pick("GENERAL", "LADIES"), "Distance": f"{f.int(90, 999)} KM"}
    more |= {"Booking Date": f.date("%d-%b-%Y")}
    rows = [
        f.item(f"{at + 1}.", f.person(), f.int(5, 80), f.pick("M", "F"), f"CNF/S{f.int(1, 9)}")
        for at in range(f.int(1, 4))
    ]
    fares = {k: "₹ " + f.money() for k in ("Ticket Fare", "Convenience Fee", "Total Fare")}
    return (
        "<center><h3>Electronic Reservation Slip</h3></center>"
        + "".join(table(d, [list(map(v, d, d.values()))], "centred") for d in (trip, more))
        + f"<b>Passenger Details</b>{table(['#', 'Name', 'Age', 'Gender', 'Status'], rows, '')}"
        + f"<b>Payment Details</b>{facts(f, fares, width=50)}"
    )


def analysis_certificate(f):
    v = f.value
    left = {"Product Name:": f.pick(*GOODS), "Lot Number:": f"MK{f.int(1000, 9999)}"}
    right = {"Release Date:": f.date("%d %b %Y"), "Formula Weight:": f.money(300) + " g/mol"}
    rows = [
        f.item("Appearance (Color)", "White to Off-White", v("colour", f.pick("White", "Cream"))),
        f.item("Appearance (Form)", "Powder", "Powder"),
        f.item("Purity (HPLC)", "≥ 98.0 %", v("purity", f.decimal(98, 100) + " %")),
        f.item("Loss on Drying", "≤ 0.5 %", v("loss", f.decimal(0, 0.5) + " %")),
        f.item("Infrared Spectrum", "Conforms to Structure", "Conforms"),
    ]
    return (
        f"<h1>Certificate of Analysis</h1>{side(facts(f, left), facts(f, right))}"
        + table(["Test", "Specification", "Result"], rows, "lined")
        + f"<br><br>{v('signer', f.person())}<br>Quality Control Manager"
    )


def rechnung(f):
    v = f.value

    def euro():
        return f.money().replace(".", ",") + " €"

    head = {"Rechnungs-Nr.": f"RE-{f.int(1000, 9999)}", "Kunden-Nr.": f.int(100, 999)}
    head |= {"Lieferdatum": f.date("%d.%m.%Y", -3)}
    rows = [
        f.item(at, name, f"{f.int(1, 9)} Stk.", euro(), euro())
        for at, name in enumerate(f.some(GOODS, 1, 7), 1)
    ]
    sums = {"Nettobetrag": euro(), "zzgl. 19 % MwSt.": euro(), "Rechnungsbetrag": euro()}
    to = f"{v('name', f.person())}<br>{v('street', f'Hauptstraße {f.int(1, 99)}')}<br>"
    return (
        "<small>Muster GmbH · Ring 3 · 10115 Berlin</small>"
        + side(to + v("town", f"{f.int(10000, 99999)} {f.town()}"), facts(f, head))
        + f"<p align=right>Berlin, {v('date', f.date('%d.%m.%Y'))}</p><h2>Rechnung</h2>"
        + table(["Pos.", "Bezeichnung", "Menge", "Einzelpreis", "Gesamt"], rows, "figures lined")
        + side("", facts(f, sums, "figures"))
        + f"<p>Bitte überweisen Sie den Betrag bis zum {v('due', f.date('%d.%m.%Y', 14))}.</p>"
    )


def grid_operations(f):
    v = f.value
    regions = ["North", "West", "South", "East", "Total"]
    names = ["Peak demand (MW)", "Shortage (MW)", "Energy met (MU)", "Hydro (MU)", "Wind (MU)"]
    rows = [[k, *(f.int(10, 60000) for _ in regions)] for k in names]
    v("west peak", rows[0][2]), v("total wind", rows[4][5]), v("north hydro", rows[3][1])
    states = [f.item(town, f.int(100, 9000), f.time(), f.decimal(-5, 5)) for town in TOWNS]
    v("holt", states[7][1]), v("holt time", states[7][2])
    return (
        side(
            "<b>Report for previous day</b>", f"Date of Reporting: {v('date', f.date('%d-%b-%y'))}"
        )
        + f"<p><b>A. Supply position</b>{table(['', *regions], rows, 'ruled centred')}"
        + "<b>B. Position in states</b>"
        + table(["State", "Max. demand<br>(MW)", "Time", "Deviation<br>(MU)"], states, "ruled")
    )


def pay_stub(f):
    v = f.value
    head = {
        "Employee": f.person(),
        "Pay Period": f"{f.date('%m/%d/%Y')} - {f.date('%m/%d/%Y', 13)}",
    }
    kinds = ["Regular", *f.some(["Overtime", "Holiday", "Sick"], 0, 3)]
    earned = [f.item(k, f.decimal(1, 80), f.money(3000), f.money(40000)) for k in kinds]
    v("regular", earned[0][2])
    taxes = [[k, v(k, f.money()), f.money(9000)] for k in ("Federal", "Medicare", "State")]
    return (
        f"<h2>Earnings Statement</h2>{facts(f, head, width=60)}"
        + side(
            table(["Earnings", "Hours", "Current", "YTD"], earned, "figures lined"),
            table(["Taxes", "Current", "YTD"], taxes, "figures lined"),
        )
        + f"<h3>Net Pay {v('net', '$' + f.money(3000))}</h3>"
    )


def building_permit(f):
    v = f.value
    out = f"<h2>Building Permit {v('no', f'BP-{f.int(1000, 9999)}')}</h2>"
    for party in ("Owner", "Contractor"):
        name, phone = v(party, f.person()), v(party + "p", f"(555) 010-{f.int(1000, 9999)}")
        rows = [["Name", name, "Phone", phone], ["Address", v(party + "a", f.street()), "", ""]]
        out += f"<b>{party.upper()}</b>{table(None, rows, 'ruled')}"
    out += f"<b>Description of work</b><p>{v('work', f.prose(8, 50))}</p>"
    return out + side(
        f"Valuation: {v('valuation', '$' + f.money(90000))}", f"Issued: {v('issued', f.date())}"
    )


def flu_summary(f):
    v = f.value
    figures = {k: v(k, f.decimal(0, 30) + "%") for k in ("Tests positive", "Visits for flu")}
    figures["Admitted to hospital"] = v("admitted", f"{f.int(100, 20000):,}")
    rows = [f.item(k, f.int(0, 900), f.int(900, 9000)) for k in ("A(H1N1)", "A(H3N2)", "B")]
    v("h3", rows[1][1]), v("h3 season", rows[1][2])
    week = v("week", f.number + 30)
    return (
        f"<h2>Influenza summary for week {week}, ending {v('end', f.date('%B %d, %Y'))}</h2>"
        + f"{tiles(figures)}<p>{f.prose(30, 60)}</p>"
        + table(["Virus", f"Week {week}", "Season so far"], rows, "figures lined", 70)
    )


def ride_receipt(f):
    v = f.value
    fares = {"Trip fare": "€" + f.money(50), "Booking fee": "€" + f.money(3)}
    fares |= {k: "€" + f.money(5) for k in f.some(["Tip", "Waiting time"], 0, 2)}
    return (
        side("<b>Rides</b>", v("date", f.date("%B %d, %Y")))
        + f"<h1>Thanks for riding, {v('rider', f.person())}</h1>"
        + side("<h2>Total</h2>", f"<h2>{v('total', '€' + f.money(60))}</h2>")
        + facts(f, fares, "figures")
        + f"<p>You rode with {v('driver', f.person())}</p>"
        + f"<p>{v('km', f.decimal(1, 30))} kilometres | {v('min', f.int(5, 50))} min</p>"
    )


def roll_call(f):
    v = f.value
    for town in TOWNS:
        f.item(f.person(), town, f.pick("Yea", "Nay", "Absent"))
    counts = " &nbsp; ".join(f"{k}: {v(k, f.int(0, 40))}" for k in ("YEAS", "NAYS", "ABSENT"))
    return (
        f"<center><h3>House of Delegates<br>Roll Call {v('no', f.int(1, 900))}</h3>"
        f"{v('bill', f'HB {f.int(100, 999)}')}<br>{v('motion', f.pick('Third Reading', 'Veto'))}"
        f"<p>{v('date', f.date('%m/%d/%Y'))}</p><b>{counts}</b></center>"
    ) + table(["Member", "District", "Vote"], f.items, "")


def broker_statement(f):
    v = f.value
    names = ["Opening value", "Deposits", "Change in value", "Closing value"]
    rows = [[k, v(k, f.money(9000)), v(k + " ytd", f.money(9000))] for k in names]
    held = [
        f.item(f"{town} Holdings plc", f.int(1, 900), f.money(90), f.money(9000), f"({f.money()})")
        for town in f.some(TOWNS, 2, 12)
    ]
    total = ["<b>Total holdings", "", "", "<b>" + v("value", f.money(90000)), "<b>" + f.money()]
    return (
        side("<h2>Portfolio statement</h2>", f"Account {v('account', f'X{f.int(10, 99)}-4410')}")
        + table(["", "This period", "Year to date"], rows, "figures lined", 70)
        + "<h3>Holdings</h3>"
        + table(["Security", "Shares", "Price", "Value", "Gain (loss)"], [*held, total], "figures")
    )


def packing_list(f):
    v = f.value
    parties = [
        f"<b>{k}</b><br>{v(k, f.person())}<br>{'Unit 4<br>' * f.int(0, 1)}{f.street()}<br>"
        + v(k + " town", f"{f.town()}, OH {f.int(43000, 45999)}")
        for k in ("SOLD TO", "SHIP TO")
    ]
    order = {"ORDER DATE": f.date("%m/%d/%y"), "P.O. NUMBER": f.int(1000, 9999)}
    order |= {"SHIP VIA": f.pick("Ground", "Next Day Air"), "TERMS": f.pick("Net 30", "Prepaid")}
    for name in f.some(GOODS, 1, 9):
        f.item(f.int(1, 20), f.int(0, 20), f"{f.int(100, 999)}-AB", name)
    return (
        f"<h1>PACKING LIST</h1>{side(*parties, '')}"
        + table(order, [list(map(v, order, order.values()))], "ruled centred")
        + table(["ORDERED", "SHIPPED", "ITEM", "DESCRIPTION"], f.items, "ruled")
        + f"Cartons: {v('cartons', f.int(1, 9))}"
    )


def coastal_forecast(f):
    v = f.value
    out = (
        f"<h3>Coastal waters forecast</h3>Issued at {v('time', f.time())} on "
        f"{v('date', f.date('%A %d %B %Y'))}"
    )
    for area in ("Northern waters", "Southern waters"):
        wind = v(area, f"{f.pick('Westerly', 'Variable')} {f.int(5, 15)} to {f.int(16, 30)} knots.")
        sea = v(area + " sea", f.pick("Slight.", "Moderate, rough later.", "Smooth or slight."))
        out += f"<h4>{area}</h4><b>Wind:</b> {wind}<br><b>Sea:</b> {sea}"
    return out + f"<p>Duty forecaster: {v('by', f.person())}</p>"


def bunker_prices(f):
    v = f.value
    rows = []
    for at, name in enumerate(("Petrol 92", "Petrol 95", "Auto Diesel", "Kerosene"), 1):
        old, new = f.money(400), f.money(400)
        rows.append(f.item(at, name, "litre", v(name + " old", old), v(name, new)))
    days = [f"Price on<br>{f.date('%d.%m.%Y', d)}" for d in (-30, 0)]
    return (
        side(f"Ref: {v('ref', f'PC/{f.int(10, 99)}/M')}", v("date", f.date("%d.%m.%Y")))
        + "<center><h3>PRESS RELEASE</h3></center><p>Retail prices are revised with effect from "
        + f"midnight on {v('from', f.date())}, as follows.</p>"
        + table(["No", "Product", "Unit", *days], rows, "ruled figures")
    )
