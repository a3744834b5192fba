// A method that an abstract class or an interface without defaults has gained.
import static suite.Show.perform;

static class Old extends GrowingBase implements Bare {}

void main() {
    perform(() -> Evolving.callBase(new Old()));
    perform(() -> Evolving.callBare(new Old()));
}
