/** The pictures of a video that the server plays in the camera's place. */

export class FilePicture {
  /** @type {HTMLImageElement | null} The newest that has been decoded. */
  image = null;
  #address = "";

  /** @param {string | null} address A data URL. */
  update(address) {
    if (!address || address === this.#address) return;
    this.#address = address;
    const image = new Image();
    image.onload = () => {
      this.image = image;
    };
    image.src = address;
  }
}
