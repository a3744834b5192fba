/** Calls that are hot with one receiver, and then meet others, null and exceptions. */
public class WrongGuesses {
    interface Named {
        String name();
    }

    abstract static class Base implements Named {
        int size() {
            return 1;
        }

        @Override
        public String name() {
            return "base" + size();
        }
    }

    static class Plain extends Base {}

    static class Alike extends Base {}

    static class Late extends Base {
        @Override
        int size() {
            return 20;
        }

        @Override
        public String name() {
            throw new IllegalStateException("late");
        }
    }

    static class Makers {
        static Base late() {
            return new Late();
        }
    }

    static int sizeOf(Base base) {
        return base.size();
    }

    static String nameOf(Named named) {
        return named.name();
    }

    /** A class that overrides appears while this is running. */
    static int sizes(int turns) {
        Base base = new Plain();
        int sum = 0;
        for (int turn = 0; turn < turns; turn++) {
            sum += sizeOf(base);
            base = turn == 900 ? Makers.late() : base;
        }
        return sum;
    }

    static void report(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
            for (StackTraceElement frame : e.getStackTrace()) {
                if (frame.getClassName().startsWith("WrongGuesses")) {
                    System.out.println("  " + frame.getMethodName() + ":" + frame.getLineNumber());
                }
            }
        }
    }

    void main() {
        int length = 0;
        for (int turn = 0; turn < 300; turn++) {
            length += sizeOf(turn % 3 == 0 ? new Alike() : new Plain()) + nameOf(new Plain()).length();
        }
        System.out.println(length + " " + sizes(1000) + " " + nameOf(new Alike()) + " " + nameOf(() -> "lambda"));
        report(() -> sizeOf(null));
        report(() -> nameOf(null));
        report(() -> nameOf(Makers.late()));
    }
}
