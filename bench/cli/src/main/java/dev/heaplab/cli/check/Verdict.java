package dev.heaplab.cli.check;

import java.io.Serializable;

/**
 * What is known of one property.
 *
 * @param property the name of its method
 * @param shrinks whether it tries lists of actions, so that its failure is a short one
 * @param reason a few words on why it failed or was skipped
 * @param detail the whole account of a failure
 */
public record Verdict(String property, boolean shrinks, Status status, String reason, String detail)
        implements Serializable {

    public enum Status {
        WAITING,
        RUNNING,
        PASSED,
        FAILED,
        SKIPPED
    }

    Verdict with(Status next, String why, String account) {
        return new Verdict(property, shrinks, next, why, account);
    }

    boolean isFinal() {
        return status != Status.WAITING && status != Status.RUNNING;
    }
}
