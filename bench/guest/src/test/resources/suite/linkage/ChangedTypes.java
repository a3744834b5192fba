// Types that changed their kind or their supertypes.
import static suite.Show.attempt;
import static suite.Show.perform;

static class Implementor implements Growing {}

static class Torn implements Growing, Rival {}

void main() {
    attempt(() -> new NowAbstract());
    perform(() -> Evolving.call(new Implementor()));
    perform(() -> new Torn().shared());
    Growing former = new FormerImplementor();
    perform(() -> former.shared());
    perform(() -> NowInterface.call());
}
