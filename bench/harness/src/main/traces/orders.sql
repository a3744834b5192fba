-- A small shop: bulk inserts, indexes, joins, sorting, updates and deletes.
CREATE TABLE customers(id INTEGER PRIMARY KEY, name TEXT, town TEXT);
CREATE TABLE orders(id INTEGER PRIMARY KEY, customer INTEGER, cents INTEGER, note TEXT);

INSERT INTO customers
SELECT value, 'customer ' || (value * 7919 % 10007), 'town ' || (value % 37) FROM generate_series(1, 800);
INSERT INTO orders
SELECT value, 1 + value * 31 % 800, value * 7919 % 50000, printf('%.*c', 10 + value * 13 % 400, 'x')
FROM generate_series(1, 6000);

CREATE INDEX orders_by_customer ON orders(customer, cents);
CREATE INDEX customers_by_name ON customers(name);

SELECT town, count(*), sum(cents) FROM customers JOIN orders ON customer = customers.id GROUP BY town ORDER BY 3;
SELECT name, group_concat(cents) FROM customers JOIN orders ON customer = customers.id GROUP BY name;
SELECT id, rank() OVER (PARTITION BY customer ORDER BY cents) FROM orders WHERE id % 3 = 0;
SELECT json_group_array(json_object('id', id, 'note', upper(note))) FROM orders WHERE id % 5 = 0 GROUP BY customer;

UPDATE orders SET note = replace(note, 'xxxx', 'paid ') WHERE cents % 3 = 0;
DELETE FROM orders WHERE cents < 20000;
VACUUM;
SELECT count(DISTINCT note) FROM orders;
