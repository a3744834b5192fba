// Standard input through a Scanner.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
    show(in.nextInt() + in.nextLong(), in.nextDouble());
    attempt(in::nextInt);
    while (in.hasNext()) {
        show(in.next());
    }
    attempt(in::next);
}
