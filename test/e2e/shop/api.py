import os
from urllib.parse import urlsplit
from wsgiref.simple_server import make_server

currency = os.environ["SHOP_CURRENCY"]
cache_url = os.environ["CACHE_URL"]
if urlsplit(cache_url).scheme != "redis":
    raise ValueError(f"unsupported cache address {cache_url}")


def quote(request, respond):
    price = 120 // int(os.environ["INSTALMENTS"])
    respond("200 OK", [])
    return [f"{price} {currency}".encode()]


make_server("", 8000, quote).serve_forever()
