-- A made-up shop. Money is in yuan.
CREATE TABLE products (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    chinese_name TEXT NOT NULL,
    price INTEGER NOT NULL, -- yuan
    stock INTEGER NOT NULL
);
CREATE TABLE orders (
    id TEXT PRIMARY KEY,
    placed_on TEXT NOT NULL, -- YYYY-MM-DD
    city TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('paid', 'shipped', 'delivered', 'cancelled'))
);
CREATE TABLE order_items (
    order_id TEXT NOT NULL REFERENCES orders (id),
    product_id INTEGER NOT NULL REFERENCES products (id),
    quantity INTEGER NOT NULL,
    unit_price INTEGER NOT NULL -- yuan
);
CREATE TABLE coupons (
    code TEXT PRIMARY KEY,
    discount_rate REAL NOT NULL, -- the share that is paid
    minimum_spend INTEGER NOT NULL, -- yuan
    status TEXT NOT NULL CHECK (status IN ('valid', 'expired'))
);

INSERT INTO products VALUES
    (1, 'umbrella', '雨伞', 45, 12),
    (2, 'backpack', '背包', 160, 7),
    (3, 'keyboard', '键盘', 230, 18),
    (4, 'lamp', '台灯', 85, 0),
    (5, 'mug', '杯子', 28, 64);
INSERT INTO orders VALUES
    ('ORD-2025-0037', '2025-03-04', 'Beijing', 'delivered'),
    ('ORD-2025-0038', '2025-03-19', 'Chengdu', 'delivered'),
    ('ORD-2025-0039', '2025-04-02', 'Shanghai', 'cancelled'),
    ('ORD-2025-0040', '2025-04-15', 'Shanghai', 'delivered'),
    ('ORD-2025-0041', '2025-05-08', 'Hangzhou', 'delivered'),
    ('ORD-2025-0042', '2025-05-27', 'Beijing', 'shipped'),
    ('ORD-2025-0043', '2025-06-01', 'Guangzhou', 'paid'),
    ('ORD-2025-0044', '2025-06-03', 'Chengdu', 'paid');
-- No order that can be cancelled holds a keyboard: the recorded samples quote its stock.
INSERT INTO order_items VALUES
    ('ORD-2025-0037', 3, 1, 230),
    ('ORD-2025-0037', 5, 2, 28),
    ('ORD-2025-0038', 4, 2, 85),
    ('ORD-2025-0039', 2, 1, 160),
    ('ORD-2025-0040', 1, 3, 45),
    ('ORD-2025-0040', 2, 2, 160),
    ('ORD-2025-0041', 4, 1, 85),
    ('ORD-2025-0042', 3, 2, 230),
    ('ORD-2025-0042', 5, 1, 28),
    ('ORD-2025-0043', 1, 2, 45),
    ('ORD-2025-0043', 5, 4, 28),
    ('ORD-2025-0044', 2, 1, 160);
INSERT INTO coupons VALUES
    ('WELCOME', 0.9, 0, 'valid'),
    ('BIGBAG', 0.8, 300, 'valid'),
    ('SPRING', 0.7, 100, 'expired');
