// The message of a failed cast names modules and loaders.
import static suite.Show.perform;

static class Own {}

static class Other {}

void main() {
    for (Object o : new Object[] {null, "s", new Own(), new int[0], new Own[0]}) {
        perform(() -> {
            Integer _ = (Integer) o;
        });
        perform(() -> {
            Other _ = (Other) o;
        });
        perform(() -> {
            Runnable[] _ = (Runnable[]) o;
        });
    }
}
