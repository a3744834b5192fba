package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** The host's intrinsics, so that results and speed are HotSpot's. Each class gets its own namesake's. */
@Replaces({"java.lang.Math", "java.lang.StrictMath"})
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
    "rint",
    "round",
    "abs",
    "min",
    "max",
    "signum",
    "copySign",
    "fma",
    "multiplyHigh",
    "unsignedMultiplyHigh"
})
public final class MathNatives {
    private MathNatives() {}
}
