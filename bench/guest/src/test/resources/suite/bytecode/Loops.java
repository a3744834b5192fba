// Labelled jumps, and a loop hot enough for the host to compile.
import static suite.Show.show;

void main() {
    long sum = 0;
    outer:
    for (int i = 0; ; i++) {
        int j = 0;
        do {
            if (j == 5) {
                continue outer;
            }
            if (i * j > 40) {
                break outer;
            }
            sum += i ^ j;
        } while (++j < i);
    }
    int[] table = new int[64];
    for (int i = 0; i < 200_000; i++) {
        table[i & 63] += table[(i * 7) & 63] ^ i;
    }
    show(sum, Arrays.hashCode(table));
}
