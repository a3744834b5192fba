package suite;

public class Guarded {
    String name() {
        return "guarded";
    }

    public String describe() {
        return name();
    }

    public static class Opened extends Guarded {
        @Override
        public String name() {
            return "opened";
        }
    }
}
