import org.jsoup.Jsoup;
import org.jsoup.helper.W3CDom;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Safelist;

// Parses a compressed page in a legacy charset, then queries, edits and cleans it.
void main() throws IOException {
    String page = """
            <meta charset=windows-1252><title>Café &euro;</title>
            <table><tr><td class=n>1<td><a href="../a b?x=1&y=2">first</a><tr><td class=n>22<td><b><i>mis</b>nested</i></table>
            <p onclick=run()>“Text” <script>run()</script><img src=/logo.png>
            """;
    Path file = Files.createTempFile("page", ".html.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
        out.write(page.getBytes("windows-1252"));
    }
    Document document = Jsoup.parse(file, null, "https://example.org/docs/index.html");
    Files.delete(file);
    IO.println(document.title() + " " + document.charset());
    for (Element link : document.select("a[href], img[src$=.png]")) {
        IO.println(link.absUrl("href") + link.absUrl("src") + " " + link.cssSelector());
    }
    IO.println(document.select("td.n:matches(\\d{2}) + td").addClass("found").text());
    IO.println(document.outerHtml());
    IO.println(Jsoup.clean(page, Safelist.basic()));
    IO.println(document.selectXpath("//td[@class='n']").eachText());
    IO.println(W3CDom.asString(W3CDom.convert(document), W3CDom.OutputXml()));
}
