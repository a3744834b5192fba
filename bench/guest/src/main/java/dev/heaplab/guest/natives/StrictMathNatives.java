package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** The host's, whose results are specified to the bit. */
@Replaces("java.lang.StrictMath")
@Forwards({
    "sin",
    "cos",
    "tan",
    "asin",
    "acos",
    "atan",
    "atan2",
    "exp",
    "expm1",
    "log",
    "log10",
    "log1p",
    "sqrt",
    "cbrt",
    "pow",
    "sinh",
    "cosh",
    "tanh",
    "hypot",
    "IEEEremainder",
    "floor",
    "ceil",
    "rint"
})
public final class StrictMathNatives {
    private StrictMathNatives() {}
}
