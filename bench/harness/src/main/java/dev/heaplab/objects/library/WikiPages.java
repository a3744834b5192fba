package dev.heaplab.objects.library;

import dev.heaplab.objects.program.Share;
import java.util.SplittableRandom;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Pages as commonmark's trees. An edit renders a page as HTML, then parses its new text and resolves its links. */
public final class WikiPages extends Documents<Node> {
    private final Parser parser = Parser.builder().build();
    private final HtmlRenderer renderer = HtmlRenderer.builder().build();

    public WikiPages(Size size, Share share) {
        super(size, share);
    }

    @Override
    Node create(SplittableRandom random) {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(8, 32); left > 0; left--) {
            block(text, random);
            text.append("\n\n");
        }
        Node page = parser.parse(text.toString());
        page.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                link.setDestination("/wiki/" + link.getDestination().replace(".md", ".html"));
                visitChildren(link);
            }
        });
        return page;
    }

    @Override
    Edit<Node> edit(Node page, SplittableRandom random) {
        String html = renderer.render(page);
        return new Edit<>(create(random), html);
    }

    private static void block(StringBuilder text, SplittableRandom random) {
        switch (random.nextInt(8)) {
            case 0 -> phrase(text.repeat('#', random.nextInt(1, 4)).append(' '), 3, random);
            case 1 -> lines(text, "- ", random);
            case 2 -> lines(text, "1. ", random);
            case 3 -> lines(text, "> ", random);
            case 4 -> lines(text.append("```java\n"), "  ", random).append("```");
            default -> lines(text, "", random);
        }
    }

    private static StringBuilder lines(StringBuilder text, String prefix, SplittableRandom random) {
        for (int left = random.nextInt(2, 6); left > 0; left--) {
            phrase(text.append(prefix), random.nextInt(4, 14), random);
            text.append('\n');
        }
        return text;
    }

    private static void phrase(StringBuilder text, int words, SplittableRandom random) {
        for (int left = words; left > 0; left--) {
            String word = word(random);
            text.append(
                            switch (random.nextInt(40)) {
                                case 0 -> "*" + word + "*";
                                case 1 -> "**" + word + "**";
                                case 2 -> "`" + word + "<T>`";
                                case 3 -> "[" + word + "](" + word(random) + ".md)";
                                case 4 -> word + " &amp;";
                                default -> word;
                            })
                    .append(left > 1 ? ' ' : '.');
        }
    }
}
