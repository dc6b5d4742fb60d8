"""The names of fields of research, as the titles of journals and meetings have them."""

# Without those whose stem is an everyday word, as that of `physics` is in `physical`.
LISTING = """
    aerodynamics, agriculture, algebra, algebraic topology, anaesthesia, anthropology, archaeology,
    artificial intelligence, astronomy, astrophysics, biochemistry, bioinformatics, biomechanics,
    biotechnology, botany, cardiology, catalysis, chemistry, climate, combinatorics,
    computational linguistics, computer architecture, computer graphics, computer networks,
    computer vision, cosmology, criminology, cryptography, cryptology, data mining, demography,
    dentistry, dermatology, ecology, econometrics, education, endocrinology, entomology,
    epidemiology, ethics, finance, fluid mechanics, food science, forestry, gastroenterology,
    genomics, geochemistry, geography, geology, geometry, geophysics, human-computer interaction,
    hydrology, immunology, information retrieval, information theory, international relations,
    linguistics, machine learning, macroeconomics, materials science, mathematics, meteorology,
    microbiology, microeconomics, molecular biology, nanotechnology, natural language processing,
    nephrology, neurology, neuroscience, number theory, numerical analysis, nursing, nutrition,
    obstetrics, oceanography, oncology, operations research, ophthalmology, paediatrics, pediatrics,
    pharmacology, philosophy, physiology, political science, programming languages, psychiatry,
    psychology, public health, radiology, remote sensing, robotics, signal processing, sociology,
    software engineering, statistics, surgery, theology, toxicology, virology,
    wireless communications, zoology
"""
DISCIPLINES = tuple(name.strip() for name in LISTING.split(","))
