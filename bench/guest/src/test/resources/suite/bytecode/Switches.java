// Dense and sparse tables, at the ends of the range, with fall-through.
import static suite.Show.show;

int dense(int key) {
    int sum = 0;
    switch (key) {
        case -1:
            sum += 1;
        case 0:
            sum += 2;
            break;
        default:
            sum += 4;
        case 2:
            sum += 8;
        case 3:
            sum += 16;
    }
    return sum;
}

int sparse(int key) {
    return switch (key) {
        case Integer.MIN_VALUE -> 1;
        case 1000 -> 2;
        case Integer.MAX_VALUE -> 3;
        default -> 4;
    };
}

int top(int key) {
    return switch (key) {
        case Integer.MAX_VALUE - 2 -> 1;
        case Integer.MAX_VALUE - 1 -> 2;
        case Integer.MAX_VALUE -> 3;
        default -> 0;
    };
}

void main() {
    for (int key : new int[] {Integer.MIN_VALUE, -2, -1, 0, 1, 2, 3, 1000, Integer.MAX_VALUE}) {
        show(dense(key), sparse(key), top(key));
    }
}
