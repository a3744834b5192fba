// Labels with equal hashes, and null.
import static suite.Show.attempt;

int of(String key) {
    return switch (key) {
        case "Aa" -> 1;
        case "BB" -> 2;
        case "", "\0" -> 3;
        default -> 0;
    };
}

void main() {
    for (String key : new String[] {"Aa", new String("BB"), "C#", "", "\0", null}) {
        attempt(() -> of(key));
    }
}
