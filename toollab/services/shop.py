"""A made-up shop. Every value reaches SQL as a parameter, never as part of the statement."""

from decimal import ROUND_HALF_UP, Decimal

from toollab.sandbox.database import Row
from toollab.sandbox.environment import Action, current
from toollab.sandbox.guards.verdict import Refusal
from toollab.sandbox.wording import say, t
from toollab.services import limits
from toollab.text.phrase import phrase

MAX_PRICE = 10**12
SALES_GROUPS = {"product": "name", "month": "substr(placed_on, 1, 7)", "city": "city"}
LABELS = (
    *(phrase("paid"), phrase("shipped"), phrase("delivered"), phrase("cancelled")),
    *(phrase("valid"), phrase("expired"), phrase("product"), phrase("month"), phrase("city")),
    *(phrase("umbrella"), phrase("backpack"), phrase("keyboard"), phrase("lamp"), phrase("mug")),
    *(phrase("Beijing"), phrase("Chengdu"), phrase("Guangzhou"), phrase("Hangzhou")),
    phrase("Shanghai"),
)


def label(value: str) -> str:
    """A stored value in the run's language. Rows stay as stored, so that code can compare them."""
    return next((say(each) for each in LABELS if each.template == value), value)


def products() -> list[Row]:
    return current().shop.rows("SELECT * FROM products ORDER BY id")


def find_product(name: str) -> Row:
    wanted = name.strip().casefold().removesuffix("s")
    for product in products():
        if wanted in (product["name"], product["chinese_name"]):
            return product
    known = ", ".join(f"{product['name']}/{product['chinese_name']}" for product in products())
    raise ValueError(
        t(
            "No product is called {name}. The sample shop sells: {known}.",
            name=repr(name[:200]),
            known=known,
        )
    )


def find_order(order_id: str) -> Row:
    wanted = limits.text(order_id, t("order id")).upper()
    for order in current().shop.rows("SELECT * FROM orders WHERE id = ?", wanted):
        return order
    raise ValueError(
        t("There is no order {id}. An order id looks like ORD-2025-0042.", id=repr(order_id))
    )


def order_items(order_id: str) -> list[Row]:
    return current().shop.rows(
        "SELECT name, quantity, unit_price FROM order_items"
        " JOIN products ON products.id = product_id WHERE order_id = ?",
        find_order(order_id)["id"],
    )


def find_coupon(code: str) -> Row:
    wanted = limits.text(code, t("coupon code")).upper()
    for coupon in current().shop.rows("SELECT * FROM coupons WHERE code = ?", wanted):
        return coupon
    raise ValueError(
        t("There is no coupon {code}. Ask the user to check its spelling.", code=repr(code))
    )


def discounted(price: float, rate: float) -> float:
    if not 0 <= price <= MAX_PRICE:
        raise ValueError(t("The price must be from 0 to {most}.", most=f"{MAX_PRICE:,}"))
    if not 0 < rate <= 1:
        raise ValueError(t("The rate is the share that is paid, such as 0.7 for 30% off."))
    # Money is rounded as decimals: in binary, 2.675 is a little less than it looks.
    exact = Decimal(str(price)) * Decimal(str(rate))
    return float(exact.quantize(Decimal("0.01"), ROUND_HALF_UP))


def cancel_order(order_id: str) -> bool:
    """False if it was cancelled already. A repeat changes nothing, so it needs no approval."""
    environment, order = current(), find_order(order_id)
    if order["status"] == "cancelled":
        return False
    with (
        environment.attempt(
            Action("cancel_order", order["id"]), lambda: _unshipped(order), has_effects=True
        ),
        environment.shop.transaction() as database,
    ):
        # The status is tested again: another call may have got in during the wait for approval.
        changed = database.execute(
            "UPDATE orders SET status = 'cancelled' WHERE id = :id AND status = 'paid'", order
        ).rowcount
        if changed:
            database.execute(
                "UPDATE products SET stock = stock + (SELECT coalesce(sum(quantity), 0)"
                " FROM order_items WHERE order_id = :id AND product_id = products.id)",
                order,
            )
    return bool(changed)


def sales(group_by: str) -> dict[str, float]:
    """Yuan taken for each product, month or city. Cancelled orders do not count."""
    if group_by not in SALES_GROUPS:
        raise ValueError(t("Sales can be grouped by: {known}.", known=", ".join(SALES_GROUPS)))
    rows = current().shop.rows(
        f"SELECT {SALES_GROUPS[group_by]} AS label, total(quantity * unit_price) AS yuan"
        " FROM order_items JOIN orders ON orders.id = order_id"
        " JOIN products ON products.id = product_id"
        " WHERE status != 'cancelled' GROUP BY label ORDER BY label"
    )
    return {row["label"]: row["yuan"] for row in rows}


def _unshipped(order: Row) -> str:
    if order["status"] != "paid":
        raise Refusal(
            "Order {order} has been shipped, so it cannot be cancelled. It can be returned.",
            order=order["id"],
        )
    return str(order["id"])
