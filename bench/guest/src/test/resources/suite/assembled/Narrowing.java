// An int is cut to fit a narrow field, element or result.
import static suite.Show.show;

void main() {
    for (int n : new int[] {2, 3, 0x18081}) {
        show(
                Assembled.throughFieldZ(n),
                Assembled.throughFieldB(n),
                Assembled.throughFieldC(n),
                Assembled.throughFieldS(n),
                Assembled.throughStaticZ(n),
                Assembled.throughStaticB(n),
                Assembled.throughStaticC(n),
                Assembled.throughStaticS(n),
                Assembled.throughResultZ(n),
                Assembled.throughResultB(n),
                Assembled.throughResultC(n),
                Assembled.throughResultS(n),
                Assembled.throughBooleanArray(n));
    }
}
