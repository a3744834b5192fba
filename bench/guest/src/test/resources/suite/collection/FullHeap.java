// The error is caught with the heap full to the last bytes, twice, and nothing is lost.
import static suite.Show.show;

Object[] chain;

void main() {
    int[] kept = {1, 2};
    for (int round = 0; round < 2; round++) {
        int failures = 0;
        OutOfMemoryError last = null;
        for (int length = 1 << 17; length > 0; length >>= 4) {
            try {
                while (true) {
                    Object[] link = new Object[length + 1];
                    link[0] = chain;
                    chain = link;
                }
            } catch (OutOfMemoryError e) {
                failures++;
                last = e;
            }
        }
        chain = null;
        show(failures, last, kept, new byte[1 << 20].length);
    }
}
