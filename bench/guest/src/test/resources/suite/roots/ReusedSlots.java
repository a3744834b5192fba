// One slot holds a reference, then a number that looks like one.
import static suite.Show.show;

void main() {
    for (int round = 0; round < 3; round++) {
        {
            Object ref = new int[] {round};
            System.gc();
            show(ref);
        }
        {
            int number = 0x100020 + round;
            System.gc();
            show(number);
        }
        {
            long wide = -1L >>> round;
            Object after = "s" + round;
            System.gc();
            show(wide, after);
        }
        Object merged = round == 1 ? null : round == 0 ? new int[] {1} : "text";
        System.gc();
        show(merged);
    }
}
