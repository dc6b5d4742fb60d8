"""Tell the name of a company that papers often name, as an employer or a supplier."""

LISTING = """
    Adobe, Airbnb, Akamai, Alibaba, Amazon, AMD, Anthropic, Apple, AT&T, Baidu, Bayer, Bloomberg,
    Boeing, ByteDance, Cisco, Cloudflare, DeepMind, Dell, Dropbox, eBay, Elsevier, Ericsson,
    Facebook, Fujitsu, Google, Hewlett-Packard, Hitachi, Huawei, IBM, Intel, LinkedIn, Merck, Meta,
    Microsoft, Motorola, Mozilla, Netflix, Nokia, Novartis, Nvidia, NVIDIA, OpenAI, Pfizer, Philips,
    Qualcomm, Roche, Samsung, Siemens, Sony, Spotify, Springer, Sun Microsystems, Tencent, Toshiba,
    Toyota, Uber, VMware, Wiley, Xerox, Yahoo, Yandex
"""
COMPANIES = frozenset(name.strip() for name in LISTING.split(","))


def is_company(text: str) -> bool:
    """Whether the whole of a text names one: `Apple`, but not `apple` or `Google File System`."""
    return text in COMPANIES
