// Each element type keeps its sign and leaves its neighbours alone.
import static suite.Show.show;

void main() {
    boolean[] z = new boolean[3];
    byte[] b = new byte[3];
    char[] c = new char[3];
    short[] s = new short[3];
    int[] i = new int[3];
    long[] l = new long[3];
    float[] f = new float[3];
    double[] d = new double[3];
    z[1] = true;
    b[1]--;
    c[1]--;
    s[1]--;
    i[1]--;
    l[1]--;
    f[1]--;
    d[1]--;
    System.gc();
    for (int at = 0; at < 3; at++) {
        show(z[at], b[at] + 0, c[at] + 0, s[at] + 0, i[at], l[at], f[at], d[at]);
    }
}
