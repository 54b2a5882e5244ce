"""A made-up shop's products."""

from typing import TypedDict


class Product(TypedDict):
    names: list[str]
    price: int
    stock: int


PRODUCTS = [
    Product(names=["umbrella", "雨伞"], price=45, stock=12),
    Product(names=["backpack", "背包"], price=160, stock=7),
    Product(names=["keyboard", "键盘"], price=230, stock=18),
    Product(names=["lamp", "台灯"], price=85, stock=0),
    Product(names=["mug", "杯子"], price=28, stock=64),
]


def find_product(name: str) -> Product:
    wanted = name.strip().casefold().removesuffix("s")
    for product in PRODUCTS:
        if wanted in product["names"]:
            return product
    known = ", ".join("/".join(product["names"]) for product in PRODUCTS)
    raise ValueError(f"No product is called {name!r}. The sample shop sells: {known}.")
