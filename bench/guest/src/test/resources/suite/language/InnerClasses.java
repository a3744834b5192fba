// Outer instances, captured variables and nestmates.
import static suite.Show.attempt;
import static suite.Show.moved;
import static suite.Show.show;

static class Outer {
    private int secret = 1;

    class Inner {
        private int own = secret + 1;

        class Deep {
            int sum() {
                return secret++ + own;
            }
        }
    }
}

void main() {
    Outer outer = new Outer();
    Outer.Inner.Deep deep = outer.new Inner().new Deep();
    long captured = 5;
    class Local {
        long get() {
            return captured + deep.sum();
        }
    }
    show(
            moved(new Local()).get(),
            outer.secret,
            new Local() {
                long get() {
                    return -super.get();
                }
            }.get());
    Outer none = null;
    attempt(() -> none.new Inner());
}
