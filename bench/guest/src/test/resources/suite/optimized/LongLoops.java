/** Loops that go on until a better translation takes over: nested, in a row, under handlers and under locks. */
public class LongLoops {
    final long total;

    LongLoops() {
        long sum = 0;
        for (int turn = 0; turn < 1000; turn++) {
            sum += (long) turn * turn;
        }
        total = sum;
    }

    static String nested(String seed) {
        double real = 0.5;
        String text = seed;
        outer:
        for (int row = 0; row < 600; row++) {
            if (row % 7 == 3) {
                continue;
            }
            for (long column = 0; column < 3; column++) {
                real += column;
                if (row % 100 == 0) {
                    text += row;
                    continue outer;
                }
            }
            for (int again = 0; again < row % 3; again++) {
                real -= 1;
            }
        }
        return text + real;
    }

    synchronized int locked(int[] cells) {
        int cleanups = 0;
        int index = 0;
        try {
            while (true) {
                try {
                    cells[index++] += Thread.holdsLock(this) ? 1 : 0;
                } finally {
                    cleanups++;
                }
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            int frames = 0;
            for (StackTraceElement frame : e.getStackTrace()) {
                frames += frame.getMethodName().equals("locked") ? 1 : 0;
            }
            return 1_000_000 * frames + cleanups + cells[index - 2];
        }
    }

    synchronized void fails() {
        for (int left = 1000; ; left--) {
            int quotient = 1 / left;
        }
    }

    void main() {
        System.out.println(total + " " + nested("rows") + " " + locked(new int[1000]));
        try {
            fails();
        } catch (ArithmeticException e) {
            System.out.println(e.getStackTrace()[0].getLineNumber() + " " + Thread.holdsLock(this));
        }
    }
}
