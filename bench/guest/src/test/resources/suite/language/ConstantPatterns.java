// Constants and patterns in one switch.
import static suite.Show.show;

sealed interface Coin permits Side, Edge {}

enum Side implements Coin {
    HEADS,
    TAILS
}

record Edge() implements Coin {}

void main() {
    for (Coin coin : List.of(Side.HEADS, Side.TAILS, new Edge())) {
        show(
                switch (coin) {
                    case Side.TAILS -> 1;
                    case Side side -> 2;
                    case Edge edge -> 3;
                });
    }
    for (Side side : new Side[] {Side.HEADS, Side.TAILS, null}) {
        show(
                switch (side) {
                    case null -> 0;
                    case TAILS -> 1;
                    case Side other -> 2;
                });
    }
    for (Integer n : List.of(1, 1000, -5)) {
        show(
                switch (n) {
                    case 1, 1000 -> "listed";
                    case Integer other -> "other";
                });
    }
    for (Character c : List.of('a', 'b')) {
        show(
                switch (c) {
                    case 'a' -> 1;
                    case Character other -> 2;
                });
    }
    for (String s : List.of("a", "bb", "c")) {
        show(
                switch (s) {
                    case "a" -> 1;
                    case String t when t.length() > 1 -> 2;
                    default -> 3;
                });
    }
}
