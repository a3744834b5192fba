// The functions of Math and StrictMath.
import static suite.Show.show;

void main() {
    for (double x : new double[] {-0.0, 0.5, -2.5, 1e10, Double.NaN}) {
        show(
                Math.sin(x),
                Math.cos(x),
                Math.tan(x),
                Math.exp(x),
                Math.log(x),
                Math.log10(x),
                Math.pow(x, 1.5),
                Math.sqrt(x),
                Math.cbrt(x),
                Math.tanh(x),
                Math.atan2(x, -1),
                Math.hypot(x, 3),
                Math.floor(x),
                Math.ceil(x),
                Math.rint(x),
                Math.round(x),
                Math.ulp(x),
                Math.max(x, 0),
                Math.fma(x, x, 0.1),
                StrictMath.sin(x),
                StrictMath.pow(3, x),
                StrictMath.log1p(x));
    }
}
