// Each instruction initialises its class when it runs, and not before.
import static suite.Show.show;

static class Read {
    static int x;

    static {
        show("read");
    }
}

static class Written {
    static int x = 5;

    static {
        show("written");
    }
}

static class Called {
    static void call(int n) {}

    static {
        show("called");
    }
}

static class Made {
    Made(int n) {}

    static {
        show("made");
    }
}

int argument() {
    show("argument");
    return 1;
}

void main() {
    for (int step = 0; step < 8; step++) {
        show(step);
        switch (step % 4) {
            case 0 -> show(Read.x);
            case 1 -> Written.x = argument();
            case 2 -> Called.call(argument());
            default -> new Made(argument());
        }
    }
    show(Written.x);
}
