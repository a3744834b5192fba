// Leaving a monitor that was not entered.
import static suite.Show.perform;

void main() {
    perform(() -> Assembled.exitOnly(new Object()));
}
