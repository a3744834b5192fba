// swap and every dup form, on references that then move.
import static suite.Show.show;

void main() {
    show(Assembled.shuffles(new int[] {1}, new int[] {2}, new int[] {3}, new int[] {4}));
}
