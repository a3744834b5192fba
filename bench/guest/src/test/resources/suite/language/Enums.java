// Constants with bodies, lookups and switches.
import static suite.Show.attempt;
import static suite.Show.show;

enum Operation {
    ADD {
        int apply(int a, int b) {
            return a + b;
        }
    },
    MULTIPLY {
        int apply(int a, int b) {
            return a * b;
        }
    };

    abstract int apply(int a, int b);
}

void main() {
    for (Operation o : Operation.values()) {
        show(
                o,
                o.ordinal(),
                o.apply(3, 4),
                o.getClass(),
                o.getDeclaringClass(),
                o.compareTo(Operation.ADD),
                switch (o) {
                    case ADD -> '+';
                    case MULTIPLY -> '*';
                });
    }
    attempt(() -> Operation.valueOf("ADD"));
    attempt(() -> Operation.valueOf("add"));
    attempt(() -> Operation.valueOf(null));
    show(Operation.class.getEnumConstants(), String.class.getEnumConstants());
}
