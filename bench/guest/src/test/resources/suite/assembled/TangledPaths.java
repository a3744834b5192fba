// Jumps into loops and out of try blocks, with references live across collections. Later rounds run hot code.
import static suite.Show.attempt;

void main() {
    for (int round = 0; round < 3; round++) {
        for (int method = 0; method < Tangled.count(); method++) {
            int chosen = method;
            int start = round;
            attempt(() -> Tangled.run(chosen, start));
        }
    }
}
