// A finally block overrides results and exceptions.
import static suite.Show.attempt;
import static suite.Show.show;

int overrides() {
    try {
        throw new IllegalStateException();
    } finally {
        return 1;
    }
}

long keeps() {
    long n = 2;
    try {
        return n;
    } finally {
        n++;
    }
}

int replaces() {
    try {
        try {
            throw new IllegalStateException("first");
        } finally {
            show("inner");
        }
    } finally {
        throw new ArithmeticException("second");
    }
}

void main() {
    show(overrides(), keeps());
    attempt(this::replaces);
    for (int i = 0; i < 3; i++) {
        try {
            if (i == 0) {
                continue;
            }
            break;
        } finally {
            show("left", i);
        }
    }
}
