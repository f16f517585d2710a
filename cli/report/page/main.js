// Puts the page together.

function showPage() {
  const { name, compiler, pgolens } = data.build;
  document.title = `${name}: pgolens report`;
  byId("build-name").textContent = name;
  byId("footer").textContent = `pgolens ${pgolens}${compiler && `, GCC ${compiler}`}`;

  showPlots(unpackFunctions());
  showProfile();
  showDecisions();
  showContexts();
  showGuesses();
  showFindings();
  showTerms();
  startTheme();
  startNavigation(data.guesses.rows[0] ?? data.decisions.rows[0] ?? data.functions[0]);
}

showPage();
