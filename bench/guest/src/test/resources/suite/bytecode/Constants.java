// Each way to push a constant, and constant fields.
import static suite.Show.show;

static final long BIG = 1L << 40;
static final String TEXT = "nul\0, \u00e9, \ud83d\ude00";

void main() {
    show(-1, 0, 5, 6, -128, 128, -32768, 32768, 0L, 1L, BIG, 0f, 1f, 2f, 3f, 0d, 1d, -0d, null);
    show(TEXT.length(), TEXT.hashCode(), String.class, int[][].class, void.class);
}
