// Pictures and sounds, from the web or from the assets beside the page.

/** A picture with its states. Without a description it is decoration beside a title. */
function picture(address, selector = "", description = "") {
  const frame = element(`span.picture${selector}`, { "data-state": address ? "loading" : "none" });
  if (!address) {
    frame.append(icon("picture"));
    return frame;
  }
  const image = element("img", {
    alt: description,
    loading: description ? "eager" : "lazy",
    load: () => (frame.dataset.state = "loaded"),
    error: () => {
      frame.dataset.state = "failed";
      frame.title = "The picture could not be loaded";
      if (description) frame.setAttribute("role", "img");
      frame.replaceChildren(icon("failed"));
    },
    src: address,
  });
  frame.append(image);
  return frame;
}

/** A player that starts on arrival if the plan says so, and the browser allows that. */
function player(address, title, autoplay) {
  const audio = element("audio", {
    controls: "",
    autoplay: autoplay && "",
    "aria-label": `Sound of ${title}`,
    error: () =>
      audio.replaceWith(element("p.muted", { role: "status" }, "The sound could not be loaded.")),
    src: address,
  });
  return audio;
}

function stopSounds() {
  for (const audio of document.querySelectorAll("audio")) {
    // A sound that is still loading would otherwise start after its screen has gone.
    audio.autoplay = false;
    audio.pause();
  }
}
