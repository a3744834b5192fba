package dev.heaplab.cli;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.engine.Request;
import dev.heaplab.cli.layout.LayoutChoice;
import dev.heaplab.cli.layout.LayoutReport;
import dev.heaplab.cli.layout.ObjectMap;
import dev.heaplab.cli.layout.Subjects;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "layout",
        description = "Prints where an object's header and fields lie, in one layout or several.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "  heaplab layout java.util.HashMap.Node --layout compact,wide,hotspot25",
            "  heaplab layout String --layout hotspot8 -XX:-UseCompressedOops",
            "  heaplab layout app.Point -cp classes --json"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LayoutCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "CLASS", description = "A class's name, a .class file, or an array: int[], String[10].")
    String subject;

    @Option(
            names = {"-cp", "-classpath", "--class-path"},
            paramLabel = "PATH",
            description = "Folders and jars, as for java. Default: the current folder.")
    String classPath = ".";

    @Option(names = "--layout", split = ",", paramLabel = "NAME", description = "Layouts to show side by side.")
    List<String> layouts = new ArrayList<>();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A layout's parameter; a list adds columns.")
    List<String> assignments = new ArrayList<>();

    @Option(names = "-X", paramLabel = "...", description = "HotSpot's spellings, such as -XX:-UseCompressedOops.")
    List<String> hotSpot = new ArrayList<>();

    @Mixin
    PluginOptions files = new PluginOptions();

    @Option(names = "--json", description = "Print the layout as JSON; several make a list.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        List<ObjectMap> maps;
        try {
            List<LayoutChoice> choices = LayoutChoice.all(request());
            Subjects.Subject found = Subjects.find(subject, classPath);
            maps = choices.stream().map(found::map).toList();
        } catch (ConfigurationException e) {
            // Messages quote names from class files.
            throw new ConfigurationException(LayoutReport.printable(String.valueOf(e.getMessage())), e);
        }
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(LayoutReport.json(maps));
        } else {
            LayoutReport.print(maps, out);
        }
        return Heaplab.DONE;
    }

    private Request request() {
        SharedOptions options = new SharedOptions();
        options.plugins = files;
        options.layouts = layouts;
        options.assignments = assignments;
        options.hotSpot = hotSpot;
        Request request = options.choices("stdout").request(List.of());
        for (Axis axis : request.choices().keySet()) {
            if (axis != Axis.LAYOUT) {
                String option = request.spellings().getOrDefault(axis.option(), axis.option());
                throw new ConfigurationException(option + " does not change a layout. Leave it out.");
            }
        }
        return request;
    }
}
