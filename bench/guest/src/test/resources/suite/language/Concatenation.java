// Operands of every type, and the characters that recipes reserve.
import static suite.Show.show;

void main() {
    byte b = -1;
    short s = 2;
    char c = '\u20ac';
    long l = Long.MIN_VALUE;
    float f = 1e10f;
    double d = -0.0;
    boolean z = true;
    Object none = null;
    String text = null;
    Object shy = new Object() {
        public String toString() {
            return null;
        }
    };
    show(
            "" + b + s + c + l + f + d + z + none + text + shy,
            b + s + "|" + b + s,
            ("\1" + b + "\2" + s).chars().sum());
    text += null;
    text += 'x';
    show(text);
    String empty = "";
    show((text + empty) == text, (empty + empty) == "", ("" + z) == "true");
    StringBuilder changing = new StringBuilder("a");
    show("" + changing + changing.append("b"));
}
