// multianewarray, with empty, missing and negative dimensions.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    int[][][] cube = new int[2][3][2];
    cube[1][2][1] = 7;
    show(cube, cube[0] == cube[1], new String[2][1][], new long[0][5], new double[2][0][4]);
    attempt(() -> new int[0][-1]);
    attempt(() -> new int[2][-3][-4]);
    show(cube.getClass(), cube[0].getClass(), new Runnable[1][1][].getClass());
}
