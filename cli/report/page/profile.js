// What `pgolens check` says of the profile.

const noticePlace = (notice) => notice.file + (notice.line ? `:${notice.line}` : "");

// Only a place in a source file is a link.
const noticeLink = (notice) =>
  (notice.source === undefined ? html("span", { class: "place" }, pathParts(noticePlace(notice))) : placeLink(notice));

// One bar for the execution in the profile, by what the build made of it.
function staleness(shares) {
  const parts = ["exact", "inferred", "lost"];
  const label = (part) => html("span", { class: part, title: termMeaning(part) }, `${shareText(shares[part])} ${part}`);
  return [
    html("div", { class: "bar", "aria-hidden": "true" },
      parts.map((part) => html("span", { class: part, style: `flex: ${shares[part]} 0 0` }))),
    html("p", { class: "shares" }, parts.map(label)),
  ];
}

function showProfile() {
  byId("profile").append(dataTable("findings", [
    numberColumn("Share", "share", shareText),
    numberColumn("Size", "size", (size) => size && countText(size)),
    {
      title: "Finding",
      value: (notice) => `${notice.kind} ${notice.problem ? "problem" : "remark"}`,
      show: (notice) => [html("span", { class: notice.problem ? "under word" : "word" }, notice.kind), " ",
        html("div", { class: "hint" }, notice.problem ? "problem" : "remark")],
    },
    { title: "Place", value: noticePlace, show: noticeLink },
    functionColumn,
    { ...textColumn("Cause and cure", "cause"), wide: true },
  ], data.profile.notices));
}
