// Locals past 255, goto_w and nop.
import static suite.Show.show;

void main() {
    show(Assembled.wide(new int[] {1}), "done");
}
