// References wait on the operand stack while a call collects.
import static suite.Show.moved;
import static suite.Show.show;

int[] fresh(int n) {
    return moved(new int[] {n});
}

void main() {
    show(fresh(1), 2L, fresh(3), 4.0, new Object[] {fresh(5), new Object[] {fresh(6), fresh(7)}});
    int[] cell = fresh(8);
    cell[0] += fresh(9)[0];
    show(cell, cell == moved(cell), cell != fresh(17));
}
