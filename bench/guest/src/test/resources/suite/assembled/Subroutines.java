// jsr and ret, nested, with a reference live across a collection.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    show(Assembled.subroutines(new int[] {1}, 0), Assembled.subroutines(new int[] {2}, 1));
    attempt(() -> Assembled.finallyBlock(new int[] {3}));
    attempt(() -> Assembled.finallyBlock(new int[0]));
}
