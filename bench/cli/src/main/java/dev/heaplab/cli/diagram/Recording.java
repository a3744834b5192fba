package dev.heaplab.cli.diagram;

import dev.heaplab.guest.GuestOptions;
import dev.heaplab.guest.Moment;
import dev.heaplab.layout.Layout;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One run of a program under {@code --diagram}. The page is written once: when the program ends, or at the last step. */
public final class Recording {
    public static final int MAX_STEPS = 1000;

    private final DiagramFile file;
    private final String title;
    private final List<Path> sourcePath;
    private final PrintWriter messages;
    private final Recorder recorder = new Recorder();
    private final Transcript transcript = new Transcript();
    private String setup = "";
    private boolean written;

    public Recording(Path file, String title, List<Path> sourcePath, PrintWriter messages) throws IOException {
        this.file = new DiagramFile(file);
        this.title = title;
        this.sourcePath = sourcePath;
        this.messages = messages;
    }

    public void watch(GuestOptions guest) {
        guest.listener(this::onLine).streams(System.in, transcript.copying(System.out), transcript.copying(System.err));
    }

    public void exited(int status) {
        if (recorder.steps().isEmpty()) {
            messages.println(
                    "heaplab: no diagram: no source line ran. Classes need line numbers; compile with javac -g.");
        } else {
            finish("The program then ended with exit status " + status + ".");
        }
    }

    /** The heap has failed, and the steps up to there may show why. */
    public void failed(Throwable failure) {
        if (!recorder.steps().isEmpty()) {
            finish("The run then failed: " + failure.getMessage());
        }
    }

    private synchronized void onLine(Moment moment) {
        List<Moment.Frame> stack = written ? List.of() : moment.frames();
        if (stack.stream().noneMatch(StackPicture::isOwn)) {
            return;
        }
        if (recorder.steps().size() == MAX_STEPS) {
            String limit = "A diagram has at most " + MAX_STEPS + " steps. The program went on unrecorded.";
            recorder.stop();
            finish(limit);
            messages.println("heaplab: " + limit);
            return;
        }
        setup = describe(moment);
        recorder.record(moment, stack, transcript.text().length());
    }

    private synchronized void finish(String ending) {
        if (written) {
            return;
        }
        written = true;
        try {
            Map<String, List<String>> sources = Sources.read(recorder.files(), sourcePath);
            file.write(
                    new Diagram(title, setup, sources, recorder.parts(), recorder.steps(), transcript.text(), ending));
            messages.printf(
                    "Memory diagram: %s, %d steps%n", file, recorder.steps().size());
            recorder.files().stream()
                    .filter(name -> !sources.containsKey(name))
                    .forEach(name ->
                            messages.println("heaplab: cannot find " + name + ". Give its folder with --source-path."));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String describe(Moment moment) {
        Layout layout = moment.heap().model().layout();
        return "%s, %d-byte headers, %d-byte references"
                .formatted(
                        moment.heap().model().slotsHoldAddresses() ? "direct pointers" : "access through handles",
                        layout.headerBytes(),
                        layout.refBytes());
    }
}
