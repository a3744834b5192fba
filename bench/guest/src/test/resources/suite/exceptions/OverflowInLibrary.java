// Endless recursion through the JDK's code and through lambdas.
import static suite.Show.attempt;
import static suite.Show.perform;
import static suite.Show.show;

Runnable again;

void main() {
    Object[] self = new Object[1];
    self[0] = self;
    attempt(() -> Arrays.deepHashCode(self));
    again = () -> again.run();
    perform(again::run);
    show("alive");
}
