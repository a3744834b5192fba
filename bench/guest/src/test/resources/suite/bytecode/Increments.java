// Narrow and wide iinc, and compound assignments that narrow.
import static suite.Show.show;

void main() {
    int i = 0;
    i += 127;
    i -= 128;
    i += 32767;
    i += 32768;
    i = i++ + ++i;
    byte b = 127;
    b++;
    char c = 0;
    c--;
    short s = -1;
    s >>>= 4;
    long l = 5;
    l *= 1.5;
    show(i, b, (int) c, s, l);
}
