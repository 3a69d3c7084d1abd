/// Words in a property's name that hint at its role. Values weigh in too, so a language that is
/// missing here still gets screens.
struct ScreenWords {
  private let words: Set<String>
  /// For scripts that put no space between words.
  private let fragments: [String]

  private init(_ words: String, fragments: String = "") {
    self.words = Set(words: words)
    self.fragments = Set(words: fragments).sorted()
  }

  func matches(_ candidates: Set<String>, name: String) -> Bool {
    !words.isDisjoint(with: candidates) || fragments.contains { name.contains($0) }
  }

  static let title = Self(
    """
    title headline subject titre titel titulo título titolo tytuł başlık заголовок название عنوان
    """, fragments: "标题 標題 題名 件名 タイトル 제목")
  static let name = Self(
    """
    name label login username nickname filename designation nom nombre nome naam navn namn nimi \
    nazwa název nama имя اسم שם
    """, fragments: "名 이름 명칭 ชื่อ")
  /// What makes a name the one to show, where there is another.
  static let preferred = Self("show display preferred")
  /// What makes a name or a title a lesser one.
  static let variant = Self(
    "original censored alt alternate alternative sort first last middle short raw internal slug",
    fragments: "別 别")
  /// What identifies a record that has no name.
  static let handle = Self(
    "symbol key code id identifier hash number period year sku", fragments: "編號 编号")
  static let byline = Self(
    """
    subtitle tagline artist author creator owner role character job measure quantity category \
    genre address brand company county city country party autor auteur adresse dirección categoría
    """, fragments: "地址 作者 類別 类别 分類 分类 住所 주소")
  static let people = Self("artist author user owner creator account by sender assignee")
  static let prose = Self(
    """
    description instructions body content overview summary bio biography text selftext note msg \
    message lyric abstract descripción beschreibung descrição описание
    """, fragments: "描述 說明 说明 介紹 介绍 简介 簡介 内容 內容 説明 설명")
  static let image = Self(
    """
    image images img photo picture pic thumb thumbnail avatar icon cover artwork poster logo \
    sprites banner portrait imagen imagem foto bild immagine фото изображение
    """, fragments: "圖片 图片 照片 相片 封面 头像 頭像 画像 写真 사진 이미지")
  /// A picture that is not the record's best likeness.
  static let lesserImage = Self("back blur header banner background backdrop shiny small static")
  static let audio = Self(
    "audio sound mp recording voice sonido ton звук", fragments: "錄音 录音 音频 音訊 音声 音檔 오디오")
  /// An address that leads to a page about a picture or a sound, not to the thing itself.
  static let credit = Self("source credit attribution page license")
  static let page = Self("html web website homepage view link permalink wiki external source")
  static let bookkeeping = Self("created updated update modified edited modification indexed")
  /// What says nothing about a record's subject.
  static let technical = Self(
    "id ids uuid guid uri slug hash etag token status locale lang timezone tz version key code kind"
  )
  /// Names of collections that would make a poor heading.
  static let generic = Self(
    "data results result items records rows list objects children features entries values things")

  static let latitude = Self("lat latitude latitud breitengrad широта", fragments: "緯度 纬度 위도")
  static let longitude = Self(
    "lng lon long longitude longitud längengrad долгота", fragments: "經度 经度 経度 경도")
  static let time = Self(
    "date datetime day dt epoch hour month period time timestamp ts year", fragments: "日期 時間 时间 年度")
}
